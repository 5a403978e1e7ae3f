package org.sightline.course.process.source;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.sightline.course.check.Language;
import org.sightline.course.check.Source;

/**
 * Finds the other files that a program uses, from its text. It takes only those files, since one
 * folder may hold a whole class's work.
 */
public final class Companions {
  private static final int MOST = 50;

  private final SourceTree tree;
  private final Map<String, JavaText> java = new HashMap<>();

  public Companions(SourceTree tree) {
    this.tree = tree;
  }

  public Source sourceOf(String path) {
    String folder = SourceTree.folderOf(path);
    Map<String, String> others = new TreeMap<>();
    usedBy(path).forEach(used -> others.put(SourceTree.relative(folder, used), textOf(used)));
    Map<String, String> data = new TreeMap<>();
    if (isPython(path)) {
      Set<String> literals =
          PythonText.literals(textOf(path) + "\n" + String.join("\n", others.values()));
      tree.dataFor(path, literals)
          .forEach(
              (file, content) ->
                  data.put(
                      SourceTree.relative(folder, file),
                      Base64.getEncoder().encodeToString(content)));
    }
    // The home's own name is kept, since it may be that of a package.
    String home = tree.homeOf(path);
    String within =
        SourceTree.parentOf(home).isEmpty()
            ? "submission/" + folder.substring(home.length())
            : folder.substring(SourceTree.parentOf(home).length());
    return new Source(path.substring(folder.length()), textOf(path), others, within, data);
  }

  /** Returns the files, without the helpers that are only there for another file to use. */
  public List<String> pathfindersAmong(List<String> paths) {
    Set<String> usedByAny =
        paths.stream().flatMap(path -> usedBy(path).stream()).collect(Collectors.toSet());
    Set<String> roots =
        paths.stream()
            .filter(path -> seemsToBeOne(path) || !usedByAny.contains(path))
            .collect(Collectors.toSet());
    // Files that only use each other must not all vanish.
    Set<String> covered =
        roots.stream().flatMap(path -> usedBy(path).stream()).collect(Collectors.toSet());
    return paths.stream().filter(path -> roots.contains(path) || !covered.contains(path)).toList();
  }

  public boolean seemsToBeOne(String path) {
    return isPython(path) ? PythonText.definesEntry(textOf(path)) : javaOf(path).definesEntry();
  }

  private List<String> usedBy(String main) {
    List<String> files = new ArrayList<>(List.of(main));
    for (int i = 0; i < files.size(); i++) {
      for (String next :
          isPython(main) ? imported(files.get(i), main) : named(files.get(i), files)) {
        if (!files.contains(next) && files.size() <= MOST) {
          files.add(next);
        }
      }
    }
    return files.subList(1, files.size());
  }

  private List<String> imported(String file, String main) {
    String home = tree.homeOf(main);
    Set<String> found = new LinkedHashSet<>();
    // An import may count from the program's folder, or from any above it.
    for (String root = SourceTree.folderOf(main); ; root = SourceTree.parentOf(root)) {
      found.addAll(PythonText.importedFiles(textOf(file), root, SourceTree.folderOf(file)));
      if (root.isEmpty() || !root.startsWith(home)) {
        break;
      }
    }
    return found.stream()
        .filter(path -> path.startsWith(home) && tree.textOf(path).isPresent())
        .toList();
  }

  /**
   * Returns the files that declare a type that this file names and no file {@code taken} declares.
   */
  private List<String> named(String file, List<String> taken) {
    JavaText text = javaOf(file);
    Set<String> missing = new HashSet<>(text.words());
    taken.forEach(
        each -> missing.removeAll(each.equals(file) ? text.types() : javaOf(each).topTypes()));
    List<String> found = new ArrayList<>();
    Stream.concat(
            Stream.of(SourceTree.folderOf(file)),
            text.importedFolders().stream().map(folder -> rootOf(file) + folder))
        .distinct()
        .flatMap(folder -> tree.filesIn(folder).stream())
        .filter(other -> !isPython(other) && !other.equals(file))
        // If two files declare a type, the file that is named after the type is meant.
        .sorted(Comparator.comparing(other -> !missing.contains(FilenameUtils.getBaseName(other))))
        .forEachOrdered(
            other -> {
              JavaText its = javaOf(other);
              boolean lends =
                  !its.definesEntry() || missing.contains(FilenameUtils.getBaseName(other));
              if (lends && !its.isPartOfTheApi() && missing.removeAll(its.topTypes())) {
                found.add(other);
              }
            });
    return found;
  }

  /** Returns the folder in which a file's packages begin. */
  private String rootOf(String file) {
    String folder = SourceTree.folderOf(file);
    String inner = javaOf(file).packageFolder();
    return ("/" + folder).endsWith("/" + inner)
        ? folder.substring(0, folder.length() - inner.length())
        : folder;
  }

  private JavaText javaOf(String path) {
    return java.computeIfAbsent(path, any -> JavaText.of(textOf(path)));
  }

  private String textOf(String path) {
    return tree.textOf(path).orElse("");
  }

  private static boolean isPython(String path) {
    return Language.ofFile(path).orElseThrow() == Language.PYTHON;
  }
}
