package org.sightline.world.steering;

/** How a tank keeps clear of other bodies. */
public enum Avoid {
  NONE,
  ORCA
}
