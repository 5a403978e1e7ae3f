package org.sightline.files;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.recording.Backdrop;

/**
 * Reads and packs pictures. Those that notes and recordings name must lie under the scenario's own
 * folder.
 */
public final class PictureFiles {
  private static final int MOST_BYTES = 8 << 20;

  /**
   * A picture that an import makes is saved with its scenario and put in its page, so it is small.
   */
  private static final int MOST_KEPT_BYTES = 2 << 20;

  private static final double MOST_KEPT_PIXELS = 2048 * 2048;
  private static final double MOST_KEPT_A_SIDE = 4096;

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

  /** Returns how much to shrink a picture of this size, so that it can be kept in a scenario. */
  public static double scaleToKeep(double width, double height) {
    return Math.min(
        1,
        Math.min(
            MOST_KEPT_A_SIDE / Math.max(width, height),
            Math.sqrt(MOST_KEPT_PIXELS / (width * height))));
  }

  /** Encodes a picture as a PNG that is small enough to be kept in a scenario. */
  public static Backdrop keep(BufferedImage picture) {
    BufferedImage kept = scaled(picture, scaleToKeep(picture.getWidth(), picture.getHeight()));
    byte[] png = pngOf(kept);
    while (png.length > MOST_KEPT_BYTES) {
      kept = scaled(kept, 0.9 * Math.sqrt((double) MOST_KEPT_BYTES / png.length));
      png = pngOf(kept);
    }
    return new Backdrop(Base64.getEncoder().encodeToString(png), kept.getWidth(), kept.getHeight());
  }

  /** Shrinks by at most a half at a time, so that every pixel counts and thin lines stay. */
  private static BufferedImage scaled(BufferedImage picture, double scale) {
    if (scale >= 1) {
      return picture;
    }
    Cancellation.check();
    double step = Math.max(0.5, scale);
    BufferedImage smaller =
        new BufferedImage(
            Math.max(1, (int) (picture.getWidth() * step)),
            Math.max(1, (int) (picture.getHeight() * step)),
            BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = smaller.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    pen.drawImage(picture, 0, 0, smaller.getWidth(), smaller.getHeight(), null);
    pen.dispose();
    return scaled(smaller, scale / step);
  }

  private static byte[] pngOf(BufferedImage picture) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(picture, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Refuses a scenario whose picture could not be drawn. */
  static void requireReadable(String file, Scenario scenario) throws BadInput {
    if (scenario.picture() != null && !isReadable(scenario.picture().image())) {
      throw new BadInput(file, "the \"image\" of its \"picture\" is not a PNG or a JPEG in Base64");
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
