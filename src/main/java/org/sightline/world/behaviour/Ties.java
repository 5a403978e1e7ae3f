package org.sightline.world.behaviour;

/** Which of two equally good nodes a search expands first. */
public enum Ties {
  /** The node with the lower h. If h is equal too, {@link #NAME} decides. */
  LOW_H,
  /** The node whose id comes first or, on a grid, the cell that comes first in reading order. */
  NAME,
  OLDEST,
  NEWEST
}
