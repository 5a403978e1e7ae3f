package org.sightline.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the pictures that notes name. They must lie under the scenario's own folder. */
public final class NotePictureFiles {
  public static final int MOST_PICTURES = 20;
  private static final int MOST_BYTES = 8 << 20;

  private NotePictureFiles() {}

  /** Empty unless the address is that of such a picture, within the limits. */
  public static Optional<byte[]> read(Path folder, String address) {
    try {
      Path file = folder.resolve(address.replace("%20", " ")).normalize();
      if (!file.startsWith(folder.normalize())
          || !Files.isRegularFile(file)
          || Files.size(file) > MOST_BYTES) {
        return Optional.empty();
      }
      byte[] content = Files.readAllBytes(file);
      return FloorPlan.sizeOf(content).map(size -> content);
    } catch (IOException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }
}
