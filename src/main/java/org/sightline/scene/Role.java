package org.sightline.scene;

import org.jspecify.annotations.Nullable;
import org.sightline.world.Layer;

/** What a mark means. A {@link Theme} decides how that looks. */
public enum Role {
  BACKDROP,
  GROUND,
  WALL,
  GRID_LINE,
  RULER,
  SHAPE,
  OFF_MESH,
  OWN_MESH,
  OPEN_DOOR,
  SHUT_DOOR,
  DOOR_BAR,
  MINOR_NAME,
  COSTLY(Layer.COSTLY_GROUND),
  COSTLIER(Layer.COSTLY_GROUND),
  HIGHEST_COST(Layer.COSTLY_GROUND),
  GROUND_COST(Layer.COSTLY_GROUND),

  TANK_HULL,
  ORIGINAL_HULL,
  DISTANT_TANK,
  TANK_TRACK,
  TANK_TURRET,
  PLAYER,
  PLAYER_FACE,
  NAME,
  /** From a label to what it names. */
  LEADER,
  /** Where an agent starts, once it has left. */
  START,
  TRAIL(Layer.TRAIL),
  SECOND_TRAIL(Layer.TRAIL),
  THIRD_TRAIL(Layer.TRAIL),
  FOURTH_TRAIL(Layer.TRAIL),
  FIFTH_TRAIL(Layer.TRAIL),
  FIRST_NAME,
  SECOND_NAME,
  THIRD_NAME,
  FOURTH_NAME,
  FIFTH_NAME,
  ROUTE(Layer.ROUTE),
  ROUTE_STOP(Layer.ROUTE),
  ROUTE_WAIT(Layer.ROUTE),

  OPEN(Layer.OPEN),
  OPEN_BORDER(Layer.OPEN),
  CLOSED(Layer.CLOSED),
  CURRENT(Layer.CURRENT),
  NEIGHBOUR(Layer.CURRENT),
  PARENT(Layer.PARENTS),
  NUMBER(Layer.NUMBERS),
  MINOR_NUMBER(Layer.NUMBERS),
  GOAL,
  ORDER(Layer.ORDER),
  CHEAPEST(Layer.CHEAPEST),
  CLOSED_BACKWARD(Layer.CLOSED_BACKWARD),
  OPEN_BACKWARD(Layer.OPEN),
  SCAN(Layer.SCANS),
  SIDE_SCAN(Layer.SCANS),
  MEETING(Layer.MEETING),
  HEAT_3(Layer.HEAT),
  HEAT_1(Layer.HEAT),
  HEAT_2(Layer.HEAT),
  HEAT_4(Layer.HEAT),
  HEAT_5(Layer.HEAT),
  OVERESTIMATE(Layer.OVERESTIMATE),
  PLAN(Layer.PLAN),
  /** A cell of the path, where numbers leave little room for its line. */
  PLAN_CELL(Layer.PLAN),
  NODE,
  NODE_NAME,
  NODE_NUMBERS(Layer.NUMBERS),
  OPEN_RING(Layer.OPEN),
  START_ARROW,
  EDGE,
  EDGE_COST,
  PARENT_EDGE(Layer.PARENT_EDGES),
  TRIED_EDGE(Layer.CURRENT),
  GRAPH_PATH(Layer.PLAN),
  /** A graph from far out, where each edge is a few pixels. */
  FAR_EDGE,
  FAR_OPEN(Layer.OPEN),
  FAR_CLOSED(Layer.CLOSED),
  FAR_BACKWARD(Layer.CLOSED_BACKWARD),
  /** In a search that closes nothing. */
  EXPANDED(Layer.EXPANDED),
  EARLIER(Layer.EARLIER),
  TOO_HIGH(Layer.TOO_HIGH),
  TOO_HIGH_TAG(Layer.TOO_HIGH),
  INCONSISTENT(Layer.INCONSISTENT),
  INCONSISTENT_MOVE(Layer.INCONSISTENT),
  INCONSISTENT_TAG(Layer.INCONSISTENT),
  KEPT(Layer.KEPT),
  CHANGED(Layer.CHANGED),
  G_NUMBER(Layer.G_AND_RHS),
  UNSEEN(Layer.UNSEEN),
  GROWN(Layer.GROWN),
  MESH(Layer.MESH),
  PORTAL(Layer.MESH),
  MERGED_SIDE(Layer.MESH),
  TRIED_SIDE(Layer.CURRENT),
  NETWORK_EDGE(Layer.EDGES),
  WAYPOINT_EDGE(Layer.EDGES),
  LEFT_OUT(Layer.EDGES),
  /** Between two waypoints, whether a tank can use it or not. */
  DRAWN_EDGE,
  POINT_NODE,
  OPEN_NODE(Layer.OPEN),
  CLOSED_NODE(Layer.CLOSED),
  POINT_PARENT(Layer.PARENT_EDGES),
  JOIN(Layer.JOINS),
  CORRIDOR(Layer.CORRIDOR),
  CORRIDOR_PORTAL(Layer.CORRIDOR),
  FUNNEL(Layer.FUNNEL),
  APEX(Layer.FUNNEL),
  PORTAL_END(Layer.FUNNEL),
  FUNNEL_LEFT(Layer.FUNNEL),
  FUNNEL_RIGHT(Layer.FUNNEL),
  FUNNEL_ONWARD(Layer.FUNNEL),
  LEFT_TAG(Layer.FUNNEL),
  RIGHT_TAG(Layer.FUNNEL),
  FLOW(Layer.FLOW),
  FLOW_COST(Layer.FLOW_COSTS),
  CLEAR_RUN(Layer.CLEAR_RUNS),
  BLOCKED_RUN(Layer.BLOCKED_RUNS),
  BLOCKAGE(Layer.BLOCKED_RUNS),
  AIM(Layer.AIM),

  PATH_TILE(Layer.PATHS),
  PATH_ARROW(Layer.PATHS),
  PROBE(Layer.PROBE),
  SWEEP(Layer.SWEEP),
  HIT(Layer.VERDICTS),
  MISS(Layer.VERDICTS),
  WRONG_VERDICT(Layer.VERDICTS),
  TESTED,
  TARGET(Layer.TARGET),
  FAULT,

  OUTLINE(Layer.OUTLINE),
  CORNER(Layer.OUTLINE),
  CORNER_NUMBER(Layer.OUTLINE),
  CORNER_MARK(Layer.OUTLINE),
  SKIPPED_CORNER(Layer.OUTLINE),
  CLOCKWISE(Layer.CLOCKWISE),
  CLOCKWISE_TAG(Layer.CLOCKWISE),
  COUNTER_CLOCKWISE(Layer.COUNTER_CLOCKWISE),
  COUNTER_CLOCKWISE_TAG(Layer.COUNTER_CLOCKWISE),
  CHOSEN,
  ESTIMATE,
  GOAL_LINE(Layer.GOAL_LINE),

  CONE(Layer.CONES),
  CHASING_CONE(Layer.CONES),
  SEARCHING_CONE(Layer.CONES),
  NEAR(Layer.CONES),
  ALERT(Layer.ALERTS),
  LAST_SEEN(Layer.ALERTS),
  LAST_SEEN_TAG(Layer.ALERTS),
  COUNTDOWN(Layer.ALERTS),
  SIGHT_LINE,
  NO_SIGHT,
  SHELL(Layer.SHELLS),
  KEPT_DISTANCE(Layer.KEPT_DISTANCE),
  BADGE,
  EXIT,
  EXIT_NAME,
  WON,
  CHANGE,
  CHANGE_TAKEN,
  STATE_NOW,
  BREAKPOINT,

  LAB_FIRST,
  LAB_SECOND,
  LAB_TILE,
  WORKING_NOW(Layer.WORKING),
  WORKING(Layer.WORKING),
  WORKING_DONE(Layer.WORKING),

  LANE,
  LANE_GOOD,
  LANE_BAD,
  LANE_SEARCHING,
  LANE_OUT,
  EVENT,
  EVENT_GOOD,
  EVENT_BAD,
  OPEN_DOOR_EVENT,
  SHUT_DOOR_EVENT,

  /** The outline of what is selected. */
  SELECTION,
  /** What the pointer is over, here or in a table. */
  HOVER,
  /** The cell whose history is shown. */
  PICKED,
  /** A grip that can be dragged. */
  HANDLE,
  /** What an edit would add. */
  PREVIEW,
  PEN,
  /** All that is outside the spotlight. */
  SHADE,
  /** An answer that can be clicked. */
  OPTION,
  RIGHT_ANSWER,
  WRONG_ANSWER,
  WRONG_MARK,
  /** An edit that cannot be made. */
  REFUSED;

  private final @Nullable Layer layer;

  Role() {
    this.layer = null;
  }

  Role(Layer layer) {
    this.layer = layer;
  }

  /** Its layer, or null if it is always shown. */
  public @Nullable Layer layer() {
    return layer;
  }
}
