package org.sightline.world.format.recording;

import org.apache.commons.lang3.StringUtils;

/** The most that a recording may hold. */
public final class RecordingLimits {
  public static final long FILE_BYTES = 2L << 30;
  static final int AGENTS = 10_000;
  static final int VARIABLES = 200;
  static final int WALL_CHANGES = 100_000;

  /** Room for the largest map in one line. */
  static final int LINE = 64 << 20;

  /** What is kept of a recording must leave a heap of 2 GB room to show it. */
  static final long MEMORY = 1200L << 20;

  /** Longer names, sentences and prints are cut short. */
  static final int TEXT = 1000;

  private RecordingLimits() {}

  public static String tooLarge() {
    return "the recording is too large: the limit is "
        + (FILE_BYTES >> 30)
        + " GiB. Record fewer frames, or fewer agents";
  }

  static String shortened(String text) {
    return StringUtils.abbreviate(text, "…", TEXT);
  }
}
