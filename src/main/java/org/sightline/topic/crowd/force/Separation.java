package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.algorithm.steering.Mover;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;

/** Pushes away from each tank in range, harder the nearer that tank is. */
final class Separation {
  private Separation() {}

  static Push push(Situation now, double range) {
    List<Mover> near = now.tanksWithin(range);
    if (near.isEmpty()) {
      return Push.none("no tank is within {0~} px", range);
    }
    Point sum = Point.ZERO;
    for (Mover other : near) {
      Point away = now.at().minus(other.at());
      Point way = away.length() > 0 ? away : new Point(0, now.tank().id().compareTo(other.id()));
      sum = sum.plus(way.withLength(now.tank().speed() * (1 - away.length() / range)));
    }
    return Push.of(
        sum,
        near.stream().map(Mover::at).toList(),
        "it keeps away from {0} within {1~} px, the nearest at {2~} px",
        Narration.count(near.size(), "tank"),
        range,
        near.get(0).at().distanceTo(now.at()));
  }
}
