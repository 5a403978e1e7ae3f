package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.geometry.Point;

/**
 * Seeks, but within its range desires a speed that falls with the distance, and so comes to rest.
 */
final class Arrive {
  private Arrive() {}

  static Push push(Situation now, Situation.Aim target, double range) {
    Point way = target.at().minus(now.at());
    // It must stop short of a player's body, and never desire more than the whole way in one frame.
    double left = Math.max(0, way.length() - target.reach());
    double speed = Math.min(left, now.tank().speed() * Math.min(1, left / range));
    return Push.of(
        now.steerTo(way.withLength(speed)),
        List.of(target.at()),
        "{0} is {1~} px off and it slows from {2~} px, so it desires a speed of {3}",
        target.id(),
        left,
        range,
        speed);
  }
}
