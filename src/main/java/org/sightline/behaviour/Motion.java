package org.sightline.behaviour;

import org.sightline.geometry.Point;

/**
 * How a tank among other bodies has been moving.
 *
 * @param anchor where it was when it last made headway
 * @param held for how many frames it has wanted to move, and stayed near there
 */
public record Motion(Point velocity, Point anchor, int held) {
  public static final Motion NONE = new Motion(Point.ZERO, Point.ZERO, 0);
}
