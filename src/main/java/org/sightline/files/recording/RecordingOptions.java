package org.sightline.files.recording;

import org.jspecify.annotations.Nullable;
import org.sightline.world.Scenario;

/**
 * What the user says about a recording, in place of its first line. Whatever is null is left to
 * that line.
 */
public record RecordingOptions(
    @Nullable Scenario map, @Nullable Double tileSize, @Nullable Boolean yUp) {
  public static final RecordingOptions NONE = new RecordingOptions(null, null, null);
}
