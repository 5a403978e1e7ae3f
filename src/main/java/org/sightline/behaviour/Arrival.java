package org.sightline.behaviour;

import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** The test for having arrived, which is the first row of every chaser's pseudocode. */
public record Arrival(Line arrived, Line nobody) {
  /** How near two bodies must be, in pixels. */
  static final double GAP = 4;

  static Arrival in(Listing code) {
    return new Arrival(
        code.step(
            "if the target is within 4 px: arrived",
            "Arrived: {0} is in sight and {1~} px from touching; 4 px is near enough."),
        code.or("There is no player to go after, so it waits. Place one on the map."));
  }

  /** Whether the tank has arrived; if so, says so. */
  boolean check(Turn turn, Target target) {
    double gap = turn.at().distanceTo(target.at()) - turn.radius() - target.radius();
    if (gap > GAP || !turn.solids().inSight(turn.at(), target.at())) {
      return false;
    }
    turn.report(Status.ARRIVED);
    turn.step(arrived, target.id(), Math.max(0, gap));
    return true;
  }
}
