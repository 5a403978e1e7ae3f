package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.geometry.Point;

/** Steers at full speed away from the target, while the target is in range. */
final class Flee {
  private Flee() {}

  static Push push(Situation now, Situation.Aim target, double range) {
    Point away = now.at().minus(target.at());
    return away.length() > range
        ? Push.none("{0} is over {1~} px away", target.id(), range)
        : Push.of(
            now.steerToward(now.at().plus(away)),
            List.of(target.at()),
            "it desires full speed, {0} px/frame, away from {1}, less the velocity that it has",
            now.tank().speed(),
            target.id());
  }
}
