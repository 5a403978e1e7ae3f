package org.sightline.course.process.source;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reads facts about a Python file from its text, without running it. */
final class PythonText {
  private static final Pattern PATHFINDER =
      Pattern.compile("(?m)^(?:def\\s+(?:find_path|think)\\b|find_path\\s*=)");

  /** Either "from A import B, C" or "import B, C". */
  private static final Pattern IMPORT =
      Pattern.compile(
          "(?:\\bfrom\\h+(\\.{0,9})([\\w.]{0,200})\\h+)?\\bimport\\b\\h*(\\([^)]{0,2000}\\)|[^\\v;#]{0,2000})",
          Pattern.UNICODE_CHARACTER_CLASS);

  private static final Pattern MODULE =
      Pattern.compile("[\\w.]{1,200}", Pattern.UNICODE_CHARACTER_CLASS);

  private static final Pattern LITERAL = Pattern.compile("(['\"])([^'\"\\v]{1,200})\\1");

  private PythonText() {}

  static boolean definesEntry(String text) {
    return PATHFINDER.matcher(text).find();
  }

  /** Returns the text of each short string in a file, since any of them could name a data file. */
  static Set<String> literals(String text) {
    return LITERAL
        .matcher(text)
        .results()
        .map(found -> found.group(2))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /**
   * Returns every path that a file's imports could mean. The file is in {@code folder}, and
   * absolute imports count from {@code root}.
   */
  static Set<String> importedFiles(String text, String root, String folder) {
    Set<String> files = new LinkedHashSet<>();
    for (Matcher found = IMPORT.matcher(text.replaceAll("\\\\\\r?\\n", " ")); found.find(); ) {
      String base = root;
      for (int dots = 0; dots < StringUtils.length(found.group(1)); dots++) {
        base = dots == 0 ? folder : SourceTree.parentOf(base);
      }
      if (!StringUtils.isEmpty(found.group(1))) {
        files.add(base + "__init__.py");
      }
      String from = Objects.toString(found.group(2), "");
      List<String> names = new ArrayList<>(List.of(""));
      MODULE.matcher(found.group(3)).results().forEach(module -> names.add(module.group()));
      for (String name : names) {
        String path = base;
        for (String part : StringUtils.split(from + "." + name, '.')) {
          files.addAll(List.of(path + part + ".py", path + part + "/__init__.py"));
          path += part + "/";
        }
      }
    }
    return files;
  }
}
