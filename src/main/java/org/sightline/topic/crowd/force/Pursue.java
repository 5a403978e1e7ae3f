package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.geometry.Point;

/**
 * Seeks the point where the target will be after the time that the tank needs to reach the target's
 * present place.
 */
final class Pursue {
  /** Further ahead than this, a target has probably turned. */
  private static final double MOST_FRAMES = 120;

  private Pursue() {}

  static double framesAhead(Situation now, Situation.Aim target) {
    return now.tank().speed() == 0
        ? 0
        : Math.min(MOST_FRAMES, now.at().distanceTo(target.at()) / now.tank().speed());
  }

  static Push push(Situation now, Situation.Aim target) {
    double frames = framesAhead(now, target);
    Point ahead = target.at().plus(target.velocity().times(frames));
    return Push.of(
        now.steerToward(ahead),
        List.of(ahead),
        "it seeks {0}, where {1} will be in {2~} frames",
        ahead,
        target.id(),
        frames);
  }
}
