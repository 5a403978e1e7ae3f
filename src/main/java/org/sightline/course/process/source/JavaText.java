package org.sightline.course.process.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The facts about a Java file that can be read without compiling it.
 *
 * @param packageFolder the file's package as a folder, such as "week3/search/"
 * @param types all the types that the file declares
 * @param topTypes the types that are inside no other type
 * @param publicType the type after which the file must be named, if there is one
 */
public record JavaText(
    String packageFolder,
    List<String> importedFolders,
    Set<String> words,
    Set<String> types,
    Set<String> topTypes,
    Optional<String> publicType,
    boolean definesEntry) {
  private static final String NAME = "\\p{javaJavaIdentifierPart}{1,100}";
  private static final Pattern NOT_CODE =
      Pattern.compile(
          "(?s)/\\*.*?(?:\\*/|\\z)|//[^\\r"
              + "\\n"
              + "]*|\"\"\".*?(?:\"\"\"|\\z)|\"(?:[^\"\\\\\\n"
              + "]++|\\\\.){0,200}+\"|'(?:[^'\\\\]|\\\\.)'");
  private static final Pattern WORD = Pattern.compile(NAME);
  private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([\\w.]{1,200})\\s*;");
  private static final Pattern IMPORT =
      Pattern.compile("\\bimport\\s+(?:static\\s+)?((?:[a-z_]\\w*\\.){1,12})");
  private static final Pattern BRACE_OR_TYPE =
      Pattern.compile(
          "[{}]|\\b(public\\s+(?:(?:final|abstract|sealed)\\s+){0,2})?(?:class|record|interface|enum)\\s+("
              + NAME
              + ")");
  private static final Pattern PATHFINDER =
      Pattern.compile(
          "(?<!abstract"
              + " )\\b(?:class|record)\\s[^{;]{1,300}\\bimplements\\b[^{;]{0,300}\\b(?:Pathfinder|TankBehaviour)\\b");

  public static JavaText of(String text) {
    String code = NOT_CODE.matcher(text).replaceAll(" ");
    Set<String> types = new HashSet<>();
    Set<String> topTypes = new HashSet<>();
    List<String> publicTypes = new ArrayList<>();
    int depth = 0;
    for (Matcher found = BRACE_OR_TYPE.matcher(code); found.find(); ) {
      if (found.group(2) == null) {
        depth += found.group().equals("{") ? 1 : -1;
        continue;
      }
      types.add(found.group(2));
      if (depth == 0) {
        topTypes.add(found.group(2));
        if (found.group(1) != null) {
          publicTypes.add(found.group(2));
        }
      }
    }
    Matcher declared = PACKAGE.matcher(code);
    return new JavaText(
        declared.find() ? declared.group(1).replace('.', '/') + "/" : "",
        IMPORT.matcher(code).results().map(found -> found.group(1).replace('.', '/')).toList(),
        WORD.matcher(code).results().map(MatchResult::group).collect(Collectors.toSet()),
        types,
        topTypes,
        publicTypes.stream().findFirst(),
        PATHFINDER.matcher(code).find());
  }

  /** Whether this is one of Sightline's own interfaces, which students copy into their projects. */
  public boolean isPartOfTheApi() {
    return packageFolder.equals("org/sightline/api/");
  }
}
