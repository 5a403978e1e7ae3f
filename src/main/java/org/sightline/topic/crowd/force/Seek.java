package org.sightline.topic.crowd.force;

import java.util.List;

/** Steers at full speed toward the target. Nothing slows the tank, so it overshoots. */
final class Seek {
  private Seek() {}

  static Push push(Situation now, Situation.Aim target) {
    return Push.of(
        now.steerToward(target.at()),
        List.of(target.at()),
        "it desires full speed, {0} px/frame, toward {1}, less the velocity that it has",
        now.tank().speed(),
        target.id());
  }
}
