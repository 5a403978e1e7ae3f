package org.sightline.algorithm.navigation;

import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;

/** The first row of building a mesh, and of building a visibility graph. */
final class Growing {
  private Growing() {}

  static Line in(Listing code) {
    return code.step("grow the obstacles by the radius", "{0}");
  }

  static String by(double radius) {
    return radius == 0
        ? "A point has no radius, so the obstacles keep their size."
        : "Grow each obstacle by the tank's radius, "
            + Narration.rough(radius)
            + " px. Its centre may go anywhere outside them, so it can plan as a point.";
  }
}
