package org.sightline.simulation.behaviour;

import org.sightline.geometry.Point;

/** What a tank goes after: a player's body, or a mere place such as where one was last seen. */
public record Target(String id, Point at, double radius, boolean isPlayer) {
  /**
   * Returns the goal of a tank with this radius. The negative radius cancels the tank's own, so the
   * tank's centre must come near the goal.
   */
  public static Target goal(Point at, double tankRadius) {
    return new Target("its goal", at, -tankRadius, false);
  }
}
