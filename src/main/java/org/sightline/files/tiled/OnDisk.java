package org.sightline.files.tiled;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Where a map's file is, and which of the files that it names may be read with it. */
public record OnDisk(Path file, Predicate<Path> mayRead) {
  /** Finds a file that this one names: where the name says, or else in this file's own folder. */
  Optional<Path> find(String source) {
    return Stream.of(source, FilenameUtils.getName(source))
        // A path that begins with two slashes would reach another machine on Windows.
        .filter(path -> !path.matches("(?s)[/\\\\]{2}.*"))
        .map(path -> file.resolveSibling(path.replace('\\', '/')))
        .filter(path -> mayRead.test(path) && Files.isRegularFile(path))
        .findFirst();
  }
}
