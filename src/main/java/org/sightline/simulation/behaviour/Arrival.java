package org.sightline.simulation.behaviour;

import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** The test for having arrived, which is the first row of every chaser's pseudocode. */
public record Arrival(Line arrived, Line nobody) {
  /** A tank has arrived when the gap to its target is at most this many pixels. */
  public static final double GAP = 4;

  public static final String NOBODY =
      "There is no player to go after, so it waits. Place one on the map.";

  public static Arrival in(Listing code) {
    return new Arrival(
        code.step(
            "if the target is within 4 px: arrived",
            "Arrived: {0} is in sight, and the gap is only {1~} px."),
        code.or(NOBODY));
  }

  public static boolean holds(AgentContext context, Target target) {
    return gap(context, target) <= GAP && context.obstacles().inSight(context.at(), target.at());
  }

  private static double gap(AgentContext context, Target target) {
    return context.at().distanceTo(target.at()) - context.radius() - target.radius();
  }

  /** Returns whether the tank has arrived, and reports the arrival if it has. */
  public boolean check(AgentContext context, Target target) {
    if (!holds(context, target)) {
      return false;
    }
    context.report(Status.ARRIVED);
    context.step(arrived, target.id(), Math.max(0, gap(context, target)));
    return true;
  }
}
