package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.algorithm.steering.Mover;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;

/** Steers at full speed in the mean direction of the squad-mates in range. */
final class Alignment {
  private Alignment() {}

  static Push push(Situation now, double range) {
    List<Mover> mates = now.squadWithin(range);
    Point sum = mates.stream().map(Mover::velocity).reduce(Point.ZERO, Point::plus);
    if (sum.length() == 0) {
      return mates.isEmpty() ? now.noMates(range) : Push.none("its squad-mates go no one way");
    }
    return Push.of(
        now.steerTo(sum.withLength(now.tank().speed())),
        mates.stream().map(Mover::at).toList(),
        "it desires the mean heading of {0}, {1~}°",
        Narration.count(mates.size(), "squad-mate"),
        Point.ZERO.bearingTo(sum));
  }
}
