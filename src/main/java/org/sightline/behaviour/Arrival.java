package org.sightline.behaviour;

import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** The test for having arrived, which is the first row of every chaser's pseudocode. */
public record Arrival(Line arrived, Line nobody) {
  /** How near two bodies must be, in pixels. */
  public static final double GAP = 4;

  static final String NOBODY = "There is no player to go after, so it waits. Place one on the map.";

  static Arrival in(Listing code) {
    return new Arrival(
        code.step(
            "if the target is within 4 px: arrived",
            "Arrived: {0} is in sight and {1~} px from touching; 4 px is near enough."),
        code.or(NOBODY));
  }

  static boolean holds(Turn turn, Target target) {
    return gap(turn, target) <= GAP && turn.solids().inSight(turn.at(), target.at());
  }

  private static double gap(Turn turn, Target target) {
    return turn.at().distanceTo(target.at()) - turn.radius() - target.radius();
  }

  /** Whether the tank has arrived; if so, says so. */
  boolean check(Turn turn, Target target) {
    if (!holds(turn, target)) {
      return false;
    }
    turn.report(Status.ARRIVED);
    turn.step(arrived, target.id(), Math.max(0, gap(turn, target)));
    return true;
  }
}
