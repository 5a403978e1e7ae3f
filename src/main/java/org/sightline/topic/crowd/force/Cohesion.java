package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.algorithm.steering.Mover;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;

/** Pulls toward the centre of the squad-mates in range, harder the farther that centre is. */
final class Cohesion {
  private Cohesion() {}

  static Push push(Situation now, double range) {
    List<Mover> mates = now.squadWithin(range);
    if (mates.isEmpty()) {
      return now.noMates(range);
    }
    Point centre =
        mates.stream().map(Mover::at).reduce(Point.ZERO, Point::plus).times(1.0 / mates.size());
    return Push.of(
        centre.minus(now.at()).times(now.tank().speed() / range),
        List.of(centre),
        "the centre of {0} is {1~} px away",
        Narration.count(mates.size(), "squad-mate"),
        centre.distanceTo(now.at()));
  }
}
