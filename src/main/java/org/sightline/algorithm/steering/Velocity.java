package org.sightline.algorithm.steering;

import org.sightline.geometry.Point;
import org.sightline.trace.Narration;

/** A velocity, as a sentence gives it. */
public record Velocity(Point vector) {
  @Override
  public String toString() {
    return vector.length() < 0.005
        ? "0 px/frame"
        : Narration.exact(vector.length())
            + " px/frame toward "
            + Math.round(Point.ZERO.bearingTo(vector)) % 360
            + "°";
  }
}
