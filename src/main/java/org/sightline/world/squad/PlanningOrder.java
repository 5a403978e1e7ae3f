package org.sightline.world.squad;

/** The order in which cooperative A* plans the tanks of a squad. */
public enum PlanningOrder {
  LISTED,
  REVERSED,
  FARTHEST_FIRST,
  NEAREST_FIRST
}
