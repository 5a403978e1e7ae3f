package org.sightline.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.sightline.world.format.BadInput;

/** Saves so that, whatever goes wrong, the file holds either all of the old or all of the new. */
public final class AtomicFile {
  private static final int MOST_LINKS = 40;

  private AtomicFile() {}

  /** Replaces the file's content. Its permissions, and any symbolic link to it, are kept. */
  public static void write(Path file, byte[] content) throws BadInput {
    try {
      Path target = behindLinks(file);
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        throw new IOException("it is a folder or a device, not a file");
      }
      if (Files.exists(target) && !Files.isWritable(target)) {
        throw new IOException("it is read-only");
      }
      // Not Files.createTempFile, whose files only their owner may read.
      Path draft = target.resolveSibling(".sightline-" + UUID.randomUUID() + ".tmp");
      try {
        fill(draft, target, content);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        FileUtils.deleteQuietly(draft.toFile());
      }
    } catch (IOException e) {
      throw FileFault.cannotBe("saved", file.toString(), e);
    }
  }

  /** Keeps a convenience, such as a preference, which is not worth interrupting anyone for. */
  public static void remember(Path file, String text) {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      write(file, text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException | BadInput ignored) {
      // It is simply not remembered.
    }
  }

  private static void fill(Path draft, Path target, byte[] content) throws IOException {
    try (FileChannel channel =
        FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      PosixFileAttributeView posix =
          Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (posix != null && Files.exists(target)) {
        posix.setPermissions(Files.getPosixFilePermissions(target));
      }
      for (ByteBuffer rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
        channel.write(rest);
      }
      channel.force(true);
    }
  }

  /**
   * Returns the file that symbolic links lead to. Unlike {@link Path#toRealPath}, this works when
   * that file is yet to be made.
   */
  private static Path behindLinks(Path file) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("its symbolic links go round in a circle");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }
}
