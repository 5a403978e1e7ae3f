package org.sightline.world;

import java.util.Set;

/** A group of marks that one legend entry explains and switches. */
public enum Layer {
  COSTLY_GROUND("Costly ground", Glyph.SQUARE),
  OPEN("Open list", Glyph.SQUARE),
  CLOSED("Closed set", Glyph.SQUARE),
  CLOSED_BACKWARD("From the goal", Glyph.SQUARE),
  EXPANDED("Expanded", Glyph.SQUARE),
  EARLIER("In earlier rounds", Glyph.SQUARE),
  CURRENT("Current", Glyph.SQUARE),
  PARENTS("Parents", Glyph.ARROW),
  PARENT_EDGES("To parent", Glyph.LINE),
  NUMBERS("g h f", Glyph.NONE),
  ORDER("Order", Glyph.NONE),
  CHEAPEST("Cheapest", Glyph.LINE),
  SCANS("Scans", Glyph.LINE),
  MEETING("Meeting", Glyph.RING),
  HEAT("h heat", Glyph.SQUARE),
  OVERESTIMATE("h too high", Glyph.SQUARE),
  TOO_HIGH("h overestimates", Glyph.RING),
  INCONSISTENT("h inconsistent", Glyph.LINE),
  KEPT("Kept", Glyph.SQUARE),
  CHANGED("Moves changed", Glyph.SQUARE),
  G_AND_RHS("g rhs", Glyph.NONE),
  UNSEEN("Not seen", Glyph.SQUARE),
  GROWN("Grown obstacle", Glyph.LINE),
  MESH("Mesh", Glyph.SQUARE),
  EDGES("Edge", Glyph.LINE),
  JOINS("Join", Glyph.LINE),
  CORRIDOR("Corridor", Glyph.SQUARE),
  FUNNEL("Funnel", Glyph.SQUARE),
  FLOW("Flow field", Glyph.ARROW),
  FLOW_COSTS("Cost to target", Glyph.NONE),
  PLAN("Planned path", Glyph.LINE),
  CLEAR_RUNS("Clear run", Glyph.LINE),
  BLOCKED_RUNS("Blocked run", Glyph.LINE),
  AIM("Aim", Glyph.RING),
  PATHS("Painted path", Glyph.SQUARE),
  PROBE("Probe", Glyph.LINE),
  SWEEP("Swept", Glyph.SQUARE),
  VERDICTS("✓ touched  × not", Glyph.NONE),
  TARGET("Target", Glyph.SQUARE),
  WORKING("Working", Glyph.SQUARE),
  OUTLINE("Outline", Glyph.LINE),
  CLOCKWISE("Clockwise", Glyph.LINE),
  COUNTER_CLOCKWISE("Counter-clockwise", Glyph.LINE),
  GOAL_LINE("Start to goal", Glyph.LINE),
  CONES("Sight", Glyph.SQUARE),
  KEPT_DISTANCE("Distance kept", Glyph.RING),
  WITHIN("Distance tested", Glyph.RING),
  RAYS("Rays and sight lines", Glyph.LINE),
  OWN_DRAWING("Your drawing", Glyph.LINE),
  SHELLS("Shell", Glyph.RING),
  ALERTS("Alert", Glyph.ARROW),
  FORCES("Force", Glyph.ARROW),
  SUM("Sum", Glyph.ARROW),
  VELOCITY("Velocity", Glyph.ARROW),
  TRAIL("Driven trail", Glyph.LINE),
  ROUTE("Player's route", Glyph.LINE);

  /** The sample that the legend draws. */
  public enum Glyph {
    SQUARE,
    LINE,
    ARROW,
    RING,
    NONE
  }

  public static final Set<Layer> USUALLY_HIDDEN = Set.of(HEAT);

  private final String label;
  private final Glyph glyph;

  Layer(String label, Glyph glyph) {
    this.label = label;
    this.glyph = glyph;
  }

  public String label() {
    return label;
  }

  public Glyph glyph() {
    return glyph;
  }
}
