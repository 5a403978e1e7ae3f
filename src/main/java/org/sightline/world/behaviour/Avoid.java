package org.sightline.world.behaviour;

/** How a tank keeps clear of other bodies. */
public enum Avoid {
  NONE,
  ORCA
}
