package org.sightline.window.properties;

import java.awt.Dimension;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import org.sightline.files.FloorPlan;
import org.sightline.files.NotePictureFiles;

/**
 * The pictures of notes: files under the scenario's own folder, and data written into the notes.
 * Nothing is fetched.
 */
final class NotePictures {

  /** Decoded no larger than this, which a pane never needs. */
  private static final int LARGEST_SIDE = 1200;

  private static final Pattern EMBEDDED = Pattern.compile("data:image/\\w+;base64,(.*)");

  private final @Nullable Path folder;
  private int count;

  NotePictures(@Nullable Path folder) {
    this.folder = folder;
  }

  Optional<Image> load(String address) {
    if (++count > NotePictureFiles.MOST_PICTURES) {
      return Optional.empty();
    }
    try {
      Matcher embedded = EMBEDDED.matcher(address);
      byte[] bytes =
          embedded.matches()
              ? Base64.getDecoder().decode(embedded.group(1))
              : Optional.ofNullable(folder)
                  .flatMap(place -> NotePictureFiles.read(place, address))
                  .orElse(new byte[0]);
      Dimension size = FloorPlan.sizeOf(bytes).orElse(null);
      if (size == null) {
        return Optional.empty();
      }
      return Optional.of(
              new Image(
                  new ByteArrayInputStream(bytes),
                  Math.min(LARGEST_SIDE, size.width),
                  Math.min(LARGEST_SIDE, size.height),
                  true,
                  true))
          .filter(image -> !image.isError());
    } catch (IOException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }
}
