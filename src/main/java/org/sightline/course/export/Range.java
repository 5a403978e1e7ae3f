package org.sightline.course.export;

import org.jspecify.annotations.Nullable;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;

/**
 * The part of a run to export.
 *
 * @param to where the range ends, or null for the end of the run
 * @param detail which steps to keep, or null to let the format choose
 * @param every keep one position in this many; null to thin the whole run until it fits, and to
 *     keep all of a range that has an end
 */
public record Range(
    LanePosition from, @Nullable Position to, @Nullable Detail detail, @Nullable Integer every) {
  public static final Range WHOLE = new Range(LanePosition.START, null, null, null);

  /** Which steps are kept beside the end of each frame. */
  public enum Detail {
    /** No steps. */
    FRAMES,
    /** The steps at which stepping over stops, in frames in which something is decided. */
    OVER,
    /** Every step of the frames in which something is decided. */
    DECISIONS,
    ALL
  }

  /** Whether positions may be left out, because the user chose no end, detail or spacing. */
  boolean mayBeThinned() {
    return to == null && every == null && detail == null;
  }
}
