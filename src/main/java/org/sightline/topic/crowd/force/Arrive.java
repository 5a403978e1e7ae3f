package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.geometry.Point;

/**
 * Seeks the target, but within range desires a speed that falls with the distance, so that the tank
 * comes to rest.
 */
final class Arrive {
  private Arrive() {}

  static Push push(Situation now, Situation.Aim target, double range) {
    Point way = target.at().minus(now.at());
    // The tank stops short of a player's body, and never desires more than the whole way at once.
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
