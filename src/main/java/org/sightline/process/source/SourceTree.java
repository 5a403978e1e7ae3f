package org.sightline.process.source;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Folders of source files. A path has slashes, and a folder's ends in one unless it is empty. */
public interface SourceTree {
  /** The paths of the source files that are directly in a folder. */
  List<String> filesIn(String folder);

  /** Empty if there is no such file, or it cannot be read. */
  Optional<String> textOf(String path);

  /** Files that are in memory, by their paths. */
  static SourceTree of(Map<String, String> files) {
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
    };
  }

  static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }
}
