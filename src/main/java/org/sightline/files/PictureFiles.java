package org.sightline.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import org.sightline.world.recording.Backdrop;

/**
 * Reads the pictures that notes and recordings name. They must lie under the scenario's own folder.
 */
public final class PictureFiles {
  private static final int MOST_BYTES = 8 << 20;

  private PictureFiles() {}

  /**
   * Returns a picture as a {@code data:} address, or empty if there is no such picture within the
   * limits.
   */
  public static Optional<String> read(Path folder, String address) {
    try {
      Path file = folder.resolve(address.replace("%20", " ")).normalize();
      return file.startsWith(folder.normalize())
          ? backdrop(file).map(Backdrop::address)
          : Optional.empty();
    } catch (InvalidPathException unreadable) {
      return Optional.empty();
    }
  }

  public static Optional<Backdrop> backdrop(Path file) {
    try {
      if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
        return Optional.empty();
      }
      byte[] content = Files.readAllBytes(file);
      return FloorPlan.sizeOf(content)
          .map(
              size ->
                  new Backdrop(
                      Base64.getEncoder().encodeToString(content), size.width, size.height));
    } catch (IOException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  public static boolean isReadable(Backdrop picture) {
    try {
      return FloorPlan.sizeOf(picture.bytes()).isPresent();
    } catch (IOException | IllegalArgumentException unreadable) {
      return false;
    }
  }
}
