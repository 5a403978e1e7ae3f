package org.sightline.marking.upload;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * One file of a folder or of a zip. Nothing is ever unpacked onto the disk.
 *
 * @param path with slashes; a folder's ends in one
 * @param size in bytes, as it is claimed to be
 */
record Entry(String path, long size, Content content) {
  interface Content {
    InputStream open() throws IOException;
  }

  Entry at(String other) {
    return new Entry(other, size, content);
  }

  static List<Entry> in(ZipFile zip) {
    return Collections.list(zip.getEntries()).stream()
        .filter(entry -> !entry.isUnixSymlink())
        .map(
            entry ->
                new Entry(
                    entry.getName().replace('\\', '/').replaceFirst("^(\\./)+", ""),
                    Math.max(0, entry.getSize()),
                    () -> zip.getInputStream(entry)))
        .toList();
  }

  /** Links are left out, as one could lead to another student's work. */
  static List<Entry> under(Path folder, Predicate<Path> leftOut) throws IOException {
    List<Entry> entries = new ArrayList<>();
    Files.walkFileTree(
        folder,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            if (inner.equals(folder)) {
              return FileVisitResult.CONTINUE;
            }
            if (leftOut.test(inner) || Litter.is(pathOf(inner))) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            entries.add(new Entry(pathOf(inner) + "/", 0, InputStream::nullInputStream));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!leftOut.test(file)) {
              entries.add(
                  new Entry(
                      pathOf(file),
                      attributes.size(),
                      () -> {
                        if (!attributes.isRegularFile()) {
                          throw new IOException(
                              "it is a link, or some other thing that is no plain file");
                        }
                        return Files.newInputStream(file);
                      }));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException cause) {
            entries.add(
                new Entry(
                    pathOf(file),
                    0,
                    () -> {
                      throw cause;
                    }));
            return FileVisitResult.CONTINUE;
          }

          private String pathOf(Path file) {
            return folder.relativize(file).toString().replace(File.separatorChar, '/');
          }
        });
    return entries;
  }
}
