package org.sightline.topic.squad.driving.plan;

import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/** A tank's or a player's body, where it is at one moment. */
public record Disc(String id, Point at, double radius) {
  /** Bodies may rest against each other, so rounding must not count as an overlap. */
  static final double TOUCH = 1e-9;

  /** Whether a body that drives a run would overlap this one. */
  boolean overlaps(Segment run, double otherRadius) {
    return run.distanceTo(at) < radius + otherRadius - TOUCH;
  }

  /** Whether a run is barred. A body that overlaps this one already may drive away from it. */
  boolean blocks(Segment run, double otherRadius) {
    return overlaps(run, otherRadius) && run.distanceTo(at) < run.from().distanceTo(at) - TOUCH;
  }
}
