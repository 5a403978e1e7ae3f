package org.sightline.files.tiled;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.FloorPlan;
import org.sightline.world.Wording;

/** The images that a Tiled map names. Each is read once, and one that cannot be is a remark. */
final class ImageFiles {
  private static final int MOST_FILES = 2000;
  private static final int MOST_BYTES = 32 << 20;
  private static final long MOST_PIXELS_IN_ALL = 48_000_000;
  private static final int MOST_NAMED = 5;

  /** An image as a file names it, with the colour that stands for transparent. */
  private record Named(@Nullable OnDisk home, String source, String transparent) {}

  private final Map<Named, Optional<BufferedImage>> images = new HashMap<>();
  private final Set<Path> filesRead = new LinkedHashSet<>();
  private final Set<String> missing = new LinkedHashSet<>();
  private final Set<String> unreadable = new LinkedHashSet<>();
  private long pixels;

  /** Returns the image of a tileset, a tile or an image layer, which {@code home} holds. */
  Optional<BufferedImage> of(TiledNode owner, @Nullable OnDisk home) {
    return owner
        .child("image")
        .filter(image -> !image.get("source").isEmpty())
        .flatMap(
            image ->
                images.computeIfAbsent(
                    new Named(home, image.get("source"), image.get("trans")), this::read));
  }

  private Optional<BufferedImage> read(Named named) {
    try {
      // The image is copied into the scenario, so a map may not name one by an absolute path.
      String source =
          FilenameUtils.getPrefixLength(named.source()) == 0
              ? named.source()
              : FilenameUtils.getName(named.source());
      Optional<Path> file = Optional.ofNullable(named.home()).flatMap(home -> home.find(source));
      if (file.isEmpty()) {
        missing.add(named.source());
        return Optional.empty();
      }
      filesRead.add(file.get());
      if (filesRead.size() <= MOST_FILES && Files.size(file.get()) <= MOST_BYTES) {
        byte[] content = Files.readAllBytes(file.get());
        Optional<Dimension> size = FloorPlan.sizeOf(content);
        if (size.isPresent()
            && pixels + (long) size.get().width * size.get().height <= MOST_PIXELS_IN_ALL) {
          pixels += (long) size.get().width * size.get().height;
          return Optional.of(
              keyed(
                  ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(content))),
                  named.transparent()));
        }
      }
      unreadable.add(named.source());
    } catch (IOException | RuntimeException undecodable) {
      // ImageIO reports some damage by whatever its decoder happened to throw.
      unreadable.add(named.source());
    }
    return Optional.empty();
  }

  /** Returns an image as ARGB, with one colour, such as "ff00ff", made transparent. */
  private static BufferedImage keyed(BufferedImage image, String transparent) {
    BufferedImage copy =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = copy.createGraphics();
    pen.drawImage(image, 0, 0, null);
    pen.dispose();
    colourOf(transparent)
        .ifPresent(
            key -> {
              int[] argb = ((DataBufferInt) copy.getRaster().getDataBuffer()).getData();
              Arrays.setAll(argb, at -> argb[at] == key ? 0 : argb[at]);
            });
    return copy;
  }

  /** Reads one of Tiled's colours, which is RRGGBB or AARRGGBB, with or without a #. */
  static OptionalInt colourOf(String written) {
    String digits = written.replace("#", "");
    return digits.matches("(\\p{XDigit}{2}){3,4}")
        ? OptionalInt.of(Integer.parseUnsignedInt(StringUtils.leftPad(digits, 8, 'f'), 16))
        : OptionalInt.empty();
  }

  List<Path> filesRead() {
    return List.copyOf(filesRead);
  }

  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (!missing.isEmpty()) {
      remarks.add("These images are missing, so they are not drawn: " + listed(missing) + ".");
    }
    if (!unreadable.isEmpty()) {
      remarks.add(
          "These images are damaged, too large or of an unknown kind, so they are not drawn: "
              + listed(unreadable)
              + ".");
    }
    return remarks;
  }

  private static String listed(Set<String> sources) {
    return sources.stream()
        .limit(MOST_NAMED)
        .map(Wording::quoted)
        .collect(Collectors.joining(", ", "", sources.size() > MOST_NAMED ? " and more" : ""));
  }
}
