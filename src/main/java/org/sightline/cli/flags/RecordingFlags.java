package org.sightline.cli.flags;

import java.nio.file.Path;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.recording.RecordingDraft;
import org.sightline.files.recording.RecordingFile;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import picocli.CommandLine.Option;

/** The flags that say what a recording's first line does not. */
public final class RecordingFlags {
  @Option(
      names = "--map",
      order = 80,
      paramLabel = "FILE",
      description = "The map of a recording: any map that Sightline imports.")
  private @Nullable Path map;

  @Option(
      names = "--tile-size",
      order = 81,
      paramLabel = "N",
      description = "The side of a tile, in a recording's own units.")
  private @Nullable String tileSize;

  @Option(
      names = "--y-up",
      order = 82,
      description = "Says that a recording's y grows toward the top.")
  private boolean yUp;

  /** Imports the map that the flag names. */
  public interface MapReader {
    Scenario read(Path map) throws BadInput;
  }

  /** Returns the options for a file, and refuses any for a file that is no recording. */
  public RecordingOptions optionsFor(@Nullable Path file, MapReader maps) throws BadInput {
    if (map == null && tileSize == null && !yUp) {
      return RecordingOptions.NONE;
    }
    if (file == null || !RecordingFile.isOne(file)) {
      throw new BadInput(
          file == null ? "sightline" : file.toString(),
          "--map, --tile-size and --y-up are for a recording, and this is not one");
    }
    return new RecordingOptions(
        map == null ? null : RecordingDraft.requireTiles(map, maps.read(map)),
        size(file),
        yUp ? true : null);
  }

  private @Nullable Double size(Path file) throws BadInput {
    double size = NumberUtils.toDouble(tileSize, Double.NaN);
    if (tileSize != null && !(size >= 1e-6 && size <= 1e6)) {
      throw new BadInput(
          file.toString(),
          "--tile-size is " + Wording.quoted(tileSize) + ", but must be a number above 0");
    }
    return tileSize == null ? null : size;
  }
}
