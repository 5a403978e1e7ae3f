package org.sightline.world.behaviour;

/** The order in which cooperative A* plans the tanks of a squad. */
public enum PlanningOrder {
  LISTED,
  REVERSED,
  FARTHEST_FIRST,
  NEAREST_FIRST
}
