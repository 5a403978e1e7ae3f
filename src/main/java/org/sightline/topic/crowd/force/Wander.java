package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;

/**
 * Seeks a point that drifts round a circle ahead of the tank, so that the turns are random but
 * smooth.
 */
final class Wander {
  private static final double AHEAD = 60;
  private static final double RADIUS = 24;

  private Wander() {}

  static Push push(Situation now) {
    Point point =
        now.at().moved(now.heading(), AHEAD).moved(now.heading() + now.wanderAngle(), RADIUS);
    return Push.of(
        now.steerToward(point),
        List.of(point),
        "it seeks a point that has drifted {0~}° round a circle ahead of it",
        Headings.turn(0, now.wanderAngle()));
  }
}
