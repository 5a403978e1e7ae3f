package org.sightline.files;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.sightline.world.Cancellation;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.picture.Underlay;
import org.sightline.world.recording.Backdrop;

/** A picture whose dark lines are walls. */
public final class FloorPlan implements Draft {
  public static final int USUAL_THRESHOLD = 128;

  private static final int MOST_PIXELS = 40_000_000;
  private static final int MOST_A_SIDE = 16_384;

  /**
   * A map of about this many cells along its longer side is fine enough for doors, and coarse
   * enough to read.
   */
  private static final int USUAL_CELLS = 96;

  /** The share of the light pixels that must still be ground once they are cells. */
  private static final double LEAST_FLOOR_KEPT = 0.65;

  private final String file;
  private final BufferedImage grey;
  private final boolean damaged;
  private final Backdrop kept;

  private FloorPlan(String file, BufferedImage picture, boolean damaged) {
    this.file = file;
    this.damaged = damaged;
    grey = new BufferedImage(picture.getWidth(), picture.getHeight(), BufferedImage.TYPE_BYTE_GRAY);
    int colours = picture.getColorModel().getColorSpace().getType();
    if (colours == ColorSpace.TYPE_GRAY) {
      copyShades(picture, grey.getRaster());
    } else if (colours == ColorSpace.TYPE_CMYK) {
      copyInks(picture.getRaster(), grey.getRaster());
    } else {
      Graphics2D pen = grey.createGraphics();
      // What is transparent is floor.
      pen.drawImage(picture, 0, 0, Color.WHITE, null);
      pen.dispose();
    }
    kept = PictureFiles.keep(colours == ColorSpace.TYPE_RGB ? picture : grey);
  }

  /**
   * Copies a grey picture by hand. Java takes grey for linear light, and drawing a picture that has
   * alpha would make it much paler.
   */
  private static void copyShades(BufferedImage picture, WritableRaster shades) {
    Raster samples = picture.getRaster();
    double white = (1L << picture.getColorModel().getComponentSize(0)) - 1;
    for (int y = 0; y < picture.getHeight(); y++) {
      for (int x = 0; x < picture.getWidth(); x++) {
        double opacity =
            picture.getColorModel().hasAlpha() ? samples.getSample(x, y, 1) / white : 1;
        shades.setSample(
            x,
            y,
            0,
            (int) Math.round(255 * (1 - opacity + opacity * samples.getSample(x, y, 0) / white)));
      }
    }
  }

  /** Copies a CMYK picture by hand, because Java would draw its dark grey as pale grey. */
  private static void copyInks(Raster inks, WritableRaster shades) {
    int[] cmyk = new int[4];
    for (int y = 0; y < inks.getHeight(); y++) {
      for (int x = 0; x < inks.getWidth(); x++) {
        inks.getPixel(x, y, cmyk);
        // Cyan takes away red, magenta green, and yellow blue; these are their shares of
        // brightness.
        double colour = 255 - (0.299 * cmyk[0] + 0.587 * cmyk[1] + 0.114 * cmyk[2]);
        shades.setSample(x, y, 0, (int) Math.round(colour * (255 - cmyk[3]) / 255));
      }
    }
  }

  /** The size of a picture that is within the limits, found without decoding it. */
  public static Optional<Dimension> sizeOf(byte[] content) throws IOException {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        return Optional.empty();
      }
      ImageReader reader = readers.next();
      reader.setInput(in, true, true);
      return Optional.of(new Dimension(reader.getWidth(0), reader.getHeight(0)))
          .filter(size -> (long) size.width * size.height <= MOST_PIXELS);
    }
  }

  static FloorPlan read(String file, byte[] content) throws BadInput {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      ImageReader reader = readers.hasNext() ? readers.next() : null;
      if (reader == null
          || !List.of("png", "jpeg").contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
        throw new BadInput(
            file, content.length == 0 ? "the file is empty" : "this is not a PNG or JPEG picture");
      }
      reader.setInput(in, true, true);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      if (Math.max(width, height) > MOST_A_SIDE || (long) width * height > MOST_PIXELS) {
        throw new BadInput(
            file,
            "the picture is %s by %s pixels, and the limit is %s a side and 40 million in all"
                .formatted(width, height, MOST_A_SIDE));
      }
      AtomicBoolean warned = new AtomicBoolean();
      reader.addIIOReadWarningListener((source, warning) -> warned.set(true));
      BufferedImage picture = reader.read(0);
      return new FloorPlan(file, picture, warned.get());
    } catch (IOException | RuntimeException undecodable) {
      // ImageIO reports some damage by whatever its decoder happened to throw.
      throw new BadInput(
          file, "the picture is damaged, or of a kind that cannot be read; save it again as a PNG");
    }
  }

  public int usualCellSize() {
    return usualCellSize(USUAL_THRESHOLD);
  }

  /** Returns the usual size of a cell, made smaller if such cells would close narrow passages. */
  private int usualCellSize(int threshold) {
    int side = Math.max(grey.getWidth(), grey.getHeight());
    byte[] shades = shades();
    double light =
        IntStream.range(0, shades.length).filter(i -> (shades[i] & 0xFF) >= threshold).count()
            / (double) shades.length;
    int size = cellsIn(side, USUAL_CELLS);
    while (size > cellsIn(side, Limits.TILES_A_SIDE)
        && shareOpen(tiles(threshold, size)) < LEAST_FLOOR_KEPT * light) {
      size -= Math.max(1, size / 8);
    }
    return size;
  }

  private static double shareOpen(Tiles tiles) {
    int cells = tiles.width() * tiles.height();
    return IntStream.range(0, cells)
            .filter(i -> !tiles.isWall(i % tiles.width(), i / tiles.width()))
            .count()
        / (double) cells;
  }

  private byte[] shades() {
    return ((DataBufferByte) grey.getRaster().getDataBuffer()).getData();
  }

  @Override
  public Imported finish(ImportOptions options) throws BadInput {
    int threshold = Objects.requireNonNullElse(options.threshold(), USUAL_THRESHOLD);
    int size = Objects.requireNonNullElseGet(options.cellSize(), () -> usualCellSize(threshold));
    int width = cellsIn(grey.getWidth(), size);
    int height = cellsIn(grey.getHeight(), size);
    if (Math.max(width, height) > Limits.TILES_A_SIDE) {
      throw new BadInput(
          file,
          "a cell size of %s makes %s by %s tiles, and the limit is %s a side"
              .formatted(size, width, height, Limits.TILES_A_SIDE));
    }
    List<String> remarks =
        new ArrayList<>(
            List.of(
                "Each cell is "
                    + Wording.count(size, "pixel")
                    + " a side, and what is darker than "
                    + threshold
                    + " of 255 is wall. The picture lies behind the map."));
    if (damaged) {
      remarks.add("The picture may be damaged or cut short, so check the map.");
    }
    return Imported.checked(
        file,
        Scenario.of(tiles(threshold, size))
            .withPicture(
                new Underlay(
                    0, 0, (double) grey.getWidth() / size, (double) grey.getHeight() / size, kept)),
        remarks);
  }

  private Tiles tiles(int threshold, int size) {
    int width = cellsIn(grey.getWidth(), size);
    int height = cellsIn(grey.getHeight(), size);
    byte[] shades = shades();
    Tiles.Editor tiles = Tiles.filled(width, height, Tiles.GROUND).edit();
    int[] dark = new int[width];
    for (int y = 0; y < grey.getHeight(); y++) {
      Cancellation.check();
      if (y % size == 0) {
        Arrays.fill(dark, 0);
      }
      for (int x = 0; x < grey.getWidth(); x++) {
        // Half of a line one pixel thick is enough, so that thin walls have no holes.
        if ((shades[y * grey.getWidth() + x] & 0xFF) < threshold && 2 * ++dark[x / size] >= size) {
          tiles.set(x / size, y / size, Tiles.WALL);
        }
      }
    }
    return tiles.done();
  }

  private static int cellsIn(int pixels, int size) {
    return (pixels - 1) / size + 1;
  }
}
