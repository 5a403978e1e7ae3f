package org.sightline.simulation;

import java.util.List;
import java.util.Set;
import org.sightline.trace.FrameTrace;

/** The steps that one tank took in one frame, and the worlds before and after. */
public record FrameRecord(World before, World after, FrameTrace trace) {
  /** Returns the only frame of a run in which nothing moves. */
  public static FrameRecord still(World start, FrameTrace trace) {
    return new FrameRecord(
        start,
        new World(
            1, start.players(), start.tanks(), List.of(), start.doors(), Set.of(), List.of(), true),
        trace);
  }

  public int frame() {
    return after.frame();
  }

  /**
   * Returns the index of a position's step: the last step if the position lies beyond, and -1 if
   * there are no steps.
   */
  public int indexOf(Position position) {
    return Math.min(frame() < position.frame() ? Position.LAST : position.step(), trace.size() - 1);
  }
}
