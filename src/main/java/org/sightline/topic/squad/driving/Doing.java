package org.sightline.topic.squad.driving;

import org.sightline.geometry.Point;
import org.sightline.topic.squad.driving.plan.Schedule;

/** How a cooperating tank spent its last frame. */
public sealed interface Doing {
  Doing RESTING = new Resting();

  /** The tank has nothing to do, or can do no more. */
  record Resting() implements Doing {}

  /** The tank turned toward a point or drove toward it, with the way there free. */
  record Driving(Point aim) implements Doing {}

  /** The tank waited for another member to clear a cell, as the plan's order asks. */
  record Waiting(Schedule.Use turn) implements Doing {}

  /**
   * A body has stood in the tank's way for so many frames. The count has a limit, so that a run can
   * end.
   */
  record Blocked(String by, int frames) implements Doing {}
}
