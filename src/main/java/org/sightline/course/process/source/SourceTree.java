package org.sightline.course.process.source;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Folders of source files. A path has slashes, and a folder's ends in one unless it is empty. */
public interface SourceTree {
  /** The paths of the source files that are directly in a folder. */
  List<String> filesIn(String folder);

  /** Returns a file's text, or nothing if there is no such file or it cannot be read. */
  Optional<String> textOf(String path);

  /** The folder below which a program's imports and data may lie. */
  String homeOf(String path);

  /**
   * Returns the data files that a program may read, by their paths. The {@code literals} are the
   * strings in the program's text.
   */
  Map<String, byte[]> dataFor(String path, Set<String> literals);

  /** One student's files, which are in memory, by their paths. */
  static SourceTree of(Map<String, String> files, Map<String, byte[]> data) {
    Map<String, List<String>> folders =
        files.keySet().stream().sorted().collect(Collectors.groupingBy(SourceTree::folderOf));
    return new SourceTree() {
      @Override
      public List<String> filesIn(String folder) {
        return folders.getOrDefault(folder, List.of());
      }

      @Override
      public Optional<String> textOf(String path) {
        return Optional.ofNullable(files.get(path));
      }

      @Override
      public String homeOf(String path) {
        return "";
      }

      @Override
      public Map<String, byte[]> dataFor(String path, Set<String> literals) {
        return data;
      }
    };
  }

  static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  static String parentOf(String folder) {
    return folderOf(StringUtils.chop(folder));
  }

  /** Returns the way from a folder to a path, as in "../tools/heap.py". */
  static String relative(String folder, String path) {
    return path.startsWith(folder)
        ? path.substring(folder.length())
        : "../" + relative(parentOf(folder), path);
  }
}
