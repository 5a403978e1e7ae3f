package org.sightline.topic.circumnavigate.detour;

import org.sightline.world.setting.Settings;

/** The ways round an obstacle, as seen on the screen for one that stands alone. */
public enum Side {
  /** With the obstacle on the right hand. */
  CLOCKWISE,
  /** With the obstacle on the left hand. */
  COUNTER_CLOCKWISE;

  Side other() {
    return this == CLOCKWISE ? COUNTER_CLOCKWISE : CLOCKWISE;
  }

  @Override
  public String toString() {
    return Settings.spelling(this);
  }
}
