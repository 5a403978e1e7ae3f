package org.sightline.course.marking.upload;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;

/**
 * One file of a folder or of a zip. Nothing is ever unpacked onto the disk.
 *
 * @param path the path with slashes, which ends in a slash for a folder
 * @param size the size in bytes, which a zip may state falsely
 */
record Entry(String path, long size, Content content) {
  interface Content {
    InputStream open() throws IOException;

    static Content failing(IOException cause) {
      return () -> {
        throw cause;
      };
    }
  }

  Entry at(String other) {
    return new Entry(other, size, content);
  }

  /** Returns enough of the file's text to tell what it is, or nothing if it cannot be read. */
  String beginning() {
    try (InputStream in = content.open()) {
      return TextFile.decoded(path, in.readNBytes(1 << 20)).text();
    } catch (IOException | BadInput toldWhenItIsMarked) {
      return "";
    }
  }

  boolean isFolder() {
    return path.isEmpty() || path.endsWith("/");
  }

  static List<Entry> in(ZipFile zip) {
    return Collections.list(zip.getEntries()).stream()
        .filter(entry -> !entry.isUnixSymlink())
        .map(
            entry ->
                new Entry(
                    nameOf(entry).replaceFirst("^(\\./)+", ""),
                    Math.max(0, entry.getSize()),
                    () -> zip.getInputStream(entry)))
        .toList();
  }

  static List<Entry> in(TarFile tar) {
    return tar.getEntries().stream()
        .filter(entry -> entry.isFile() && !entry.isSymbolicLink() && !entry.isLink())
        .map(
            entry ->
                new Entry(
                    entry.getName().replaceFirst("^(\\./)+", ""),
                    entry.getRealSize(),
                    () -> tar.getInputStream(entry)))
        .toList();
  }

  private static String nameOf(ZipArchiveEntry entry) {
    String name =
        entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
            ? decoded(entry.getRawName())
            : entry.getName();
    return name.replace('\\', '/');
  }

  /**
   * Decodes a name. Windows Explorer writes names in a code page, and does not say which. Read in
   * code page 437, which is the zip format's own, such names at least stay distinct.
   */
  private static String decoded(byte[] name) {
    String text = new String(name, UTF_8);
    return text.indexOf(JsonText.UNDECODABLE) < 0
        ? text
        : new String(name, Charset.forName("IBM437"));
  }

  /**
   * Lists all that is under a folder. A link is never followed, since it could lead to another
   * student's work.
   */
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
              Content content =
                  attributes.isRegularFile()
                      ? () -> Files.newInputStream(file)
                      : Content.failing(
                          new IOException(
                              "it is a link, or some other thing that is no plain file"));
              entries.add(new Entry(pathOf(file), attributes.size(), content));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException cause) {
            entries.add(new Entry(pathOf(file), 0, Content.failing(cause)));
            return FileVisitResult.CONTINUE;
          }

          /**
           * Reads a path from its URI, which has the name's own bytes. The path's text would lose
           * any bytes that are outside the system's character set.
           */
          private String pathOf(Path file) {
            String escaped =
                StringUtils.stripEnd(folder.toUri().relativize(file.toUri()).toASCIIString(), "/");
            return decoded(
                URLDecoder.decode(escaped.replace("+", "%2B"), ISO_8859_1).getBytes(ISO_8859_1));
          }
        });
    entries.sort(Comparator.comparing(Entry::path));
    return entries;
  }
}
