package org.sightline.simulation.crowd;

import org.sightline.geometry.Point;

/**
 * Notices that a tank among other bodies is getting nowhere.
 *
 * @param anchor where the tank was when it last made headway
 * @param held for how many frames the tank has wanted to move but has stayed near the anchor
 */
public record Headway(Point anchor, int held) {
  static final Headway FREE = new Headway(Point.ZERO, 0);

  /** A tank that stays within {@link #LEAST} pixels for so many frames is stuck. */
  static final int PATIENCE = 180;

  private static final int HELD_UP = 40;
  private static final double LEAST = 8;

  /** Returns the headway after one more frame of trying, which has ended at a point. */
  Headway after(Point at) {
    return isMadeAt(at) ? new Headway(at, 1) : new Headway(anchor, Math.min(PATIENCE, held + 1));
  }

  boolean isMadeAt(Point at) {
    return held == 0 || anchor.distanceTo(at) > LEAST;
  }

  /** Returns the headway of a tank that has made way for another. A stuck tank stays stuck. */
  Headway movedTo(Point at) {
    return isStuck() ? new Headway(at, held) : FREE;
  }

  /** Whether the tank has tried for long enough to know that there is no easy way past. */
  boolean isHeldUp() {
    return held >= HELD_UP;
  }

  boolean isStuck() {
    return held == PATIENCE;
  }
}
