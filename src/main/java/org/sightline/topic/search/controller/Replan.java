package org.sightline.topic.search.controller;

import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Target;
import org.sightline.world.Scenario;

/** Why a tank plans in this frame, if it does. */
public enum Replan {
  NOT_NEEDED,
  NO_PLAN,
  /** The tank's sensor has shown that a move of the path costs more than was thought. */
  COST_SEEN,
  /** Other bodies have pushed the tank to where it has no clear run to its path. */
  PUSHED_OFF,
  /** A door has opened or shut. */
  MAP_CHANGED,
  /** This is the only reason that a tank may put off; see {@link Dithering}. */
  TARGET_MOVED;

  /** Whether a target is now in another cell than when the plan was made. */
  public static boolean hasChangedCell(Scenario scenario, Point plannedFor, Target target) {
    return !scenario.cellAt(plannedFor).equals(scenario.cellAt(target.at()));
  }
}
