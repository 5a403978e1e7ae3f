package org.sightline.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;

/**
 * The turn that a probe has made on one spot: {@code degrees} from a heading, clockwise positive.
 */
public record Arc(Point centre, double from, double degrees) {
  /** The last arc if it was swept on this spot, or else a new one. */
  static Arc resumed(@Nullable Arc last, Body body) {
    return last != null && last.centre.equals(body.at())
        ? last
        : new Arc(body.at(), body.heading(), 0);
  }

  Arc widened(double by) {
    return new Arc(centre, from, degrees + by);
  }
}
