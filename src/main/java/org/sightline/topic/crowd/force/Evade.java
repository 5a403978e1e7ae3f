package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.geometry.Point;

/** Flees the point where the target will be, while the target is in range. */
final class Evade {
  private Evade() {}

  static Push push(Situation now, Situation.Aim target, double range) {
    double distance = now.at().distanceTo(target.at());
    if (distance > range) {
      return Push.none("{0} is over {1~} px away", target.id(), range);
    }
    // A point that had passed the tank would send it toward the target.
    Point ahead =
        target
            .at()
            .plus(target.velocity().times(Pursue.framesAhead(now, target)).limited(distance / 2));
    return Push.of(
        now.steerToward(now.at().plus(now.at().minus(ahead))),
        List.of(ahead),
        "it flees {0}, where {1} will soon be",
        ahead,
        target.id());
  }
}
