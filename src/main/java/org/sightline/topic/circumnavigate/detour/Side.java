package org.sightline.topic.circumnavigate.detour;

import org.sightline.world.setting.Settings;

/** The ways round an obstacle, as seen on the screen for one that stands alone. */
public enum Side {
  /** The tank keeps the obstacle on its right. */
  CLOCKWISE,
  /** The tank keeps the obstacle on its left. */
  COUNTER_CLOCKWISE;

  Side other() {
    return this == CLOCKWISE ? COUNTER_CLOCKWISE : CLOCKWISE;
  }

  @Override
  public String toString() {
    return Settings.spelling(this);
  }
}
