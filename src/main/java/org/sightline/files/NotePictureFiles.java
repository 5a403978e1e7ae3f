package org.sightline.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;

/** Reads the pictures that notes name. They must lie under the scenario's own folder. */
public final class NotePictureFiles {
  private static final int MOST_BYTES = 8 << 20;

  private NotePictureFiles() {}

  /**
   * Returns a picture as a {@code data:} address, or empty if there is no such picture within the
   * limits. The address always says PNG, since a reader tells the kind of picture from its bytes.
   */
  public static Optional<String> read(Path folder, String address) {
    try {
      Path file = folder.resolve(address.replace("%20", " ")).normalize();
      if (!file.startsWith(folder.normalize())
          || !Files.isRegularFile(file)
          || Files.size(file) > MOST_BYTES) {
        return Optional.empty();
      }
      byte[] content = Files.readAllBytes(file);
      return FloorPlan.sizeOf(content)
          .map(size -> "data:image/png;base64," + Base64.getEncoder().encodeToString(content));
    } catch (IOException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }
}
