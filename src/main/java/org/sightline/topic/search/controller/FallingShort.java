package org.sightline.topic.search.controller;

import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;

/** What tanks on and off the grid share, when they go only as near to a target as they can. */
public final class FallingShort {
  public static final String SEEK =
      "{0} is unreachable: {1}. So it looks for the nearest place that it can reach.";
  public static final String WAIT =
      "{0} is unreachable, and the tank is as near as it can get. It waits for the target to move.";

  private FallingShort() {}

  /** Whether the tank is at the end of its way. One that others push about need only be close. */
  public static boolean isAt(AgentContext context, Point end) {
    return context.at().distanceTo(end) <= (context.vehicle().mayBeOffCourse() ? Arrival.GAP : 0);
  }
}
