package org.sightline.simulation.crowd;

import org.sightline.geometry.Point;

/**
 * Notices that a tank among other bodies is getting nowhere.
 *
 * <p>The anchor is where the tank was when it last made headway. It is kept as two numbers, since
 * in a large crowd a point from an earlier frame has left the processor's cache.
 *
 * @param held for how many frames the tank has wanted to move but has stayed near the anchor
 */
public record Headway(double anchorX, double anchorY, int held) {
  static final Headway FREE = new Headway(0, 0, 0);

  /** A tank that stays within {@link #LEAST} pixels for so many frames is stuck. */
  static final int PATIENCE = 180;

  private static final int HELD_UP = 40;
  private static final double LEAST = 8;

  /** Returns the headway after one more frame of trying, which has ended at a point. */
  Headway after(Point at) {
    return isMadeAt(at)
        ? new Headway(at.x(), at.y(), 1)
        : new Headway(anchorX, anchorY, Math.min(PATIENCE, held + 1));
  }

  boolean isMadeAt(Point at) {
    return held == 0 || new Point(anchorX, anchorY).distanceTo(at) > LEAST;
  }

  /** Returns the headway of a tank that has made way for another. A stuck tank stays stuck. */
  Headway movedTo(Point at) {
    return isStuck() ? new Headway(at.x(), at.y(), held) : FREE;
  }

  /** Whether the tank has tried for long enough to know that there is no easy way past. */
  boolean isHeldUp() {
    return held >= HELD_UP;
  }

  boolean isStuck() {
    return held == PATIENCE;
  }
}
