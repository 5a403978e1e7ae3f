package org.sightline.window.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.files.AtomicFile;

/** The files last opened or saved, newest first. Every window shares the one list on disk. */
final class RecentFiles {
  static final int MOST = 10;

  private final Path store;

  RecentFiles(Path home) {

    store = home.resolve("recent.txt");
  }

  List<Path> list() {
    try {
      return Files.readAllLines(store).stream()
          .filter(line -> !line.isBlank())
          .limit(MOST)
          .map(Path::of)
          .toList();
    } catch (IOException | InvalidPathException noneYetOrDamaged) {
      return List.of();
    }
  }

  void add(Path file) {
    write(Stream.concat(Stream.of(file.toAbsolutePath()), list().stream()).distinct().limit(MOST));
  }

  void forgetIfMissing(Path file) {
    Path whole = file.toAbsolutePath();
    if (Files.notExists(whole) && list().contains(whole)) {
      write(list().stream().filter(other -> !other.equals(whole)));
    }
  }

  void clear() {
    write(Stream.empty());
  }

  private void write(Stream<Path> files) {
    AtomicFile.remember(store, files.map(file -> file + "\n").collect(Collectors.joining()));
  }
}
