package org.sightline.world.behaviour;

/** Whether a method follows the original rules, faults and all, or the repaired ones. */
public enum Rules {
  REPAIRED,
  ORIGINAL;

  public Rules other() {
    return this == ORIGINAL ? REPAIRED : ORIGINAL;
  }
}
