package org.sightline.world;

import java.util.Set;

/**
 * The names by which a bookmark or a command switches layers off, in the legend's order. The topic
 * that draws a layer says what it is called and how it looks.
 */
public enum LayerId {
  COSTLY_GROUND,
  OPEN,
  CLOSED,
  CLOSED_BACKWARD,
  EXPANDED,
  EARLIER,
  CURRENT,
  PARENTS,
  PARENT_EDGES,
  NUMBERS,
  ORDER,
  CHEAPEST,
  SCANS,
  MEETING,
  HEAT,
  OVERESTIMATE,
  TOO_HIGH,
  INCONSISTENT,
  KEPT,
  CHANGED,
  G_AND_RHS,
  UNSEEN,
  GROWN,
  MESH,
  EDGES,
  JOINS,
  CORRIDOR,
  FUNNEL,
  FLOW,
  FLOW_COSTS,
  PLAN,
  CLEAR_RUNS,
  BLOCKED_RUNS,
  AIM,
  PATHS,
  PROBE,
  SWEEP,
  VERDICTS,
  TARGET,
  WORKING,
  OUTLINE,
  CLOCKWISE,
  COUNTER_CLOCKWISE,
  GOAL_LINE,
  CONES,
  KEPT_DISTANCE,
  WITHIN,
  RAYS,
  OWN_DRAWING,
  SHELLS,
  ALERTS,
  FORCES,
  SUM,
  VELOCITY,
  TRAIL,
  ROUTE;

  public static final Set<LayerId> USUALLY_HIDDEN = Set.of(HEAT);
}
