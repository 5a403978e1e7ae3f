package org.sightline.steering;

import org.sightline.geometry.Point;
import org.sightline.world.Agent;

/**
 * An agent as others see it at the start of a frame.
 *
 * @param velocity in pixels a frame
 * @param avoids whether it takes its half of the work of avoiding another
 */
public record Mover(Agent agent, Point at, Point velocity, boolean avoids) {
  public String id() {
    return agent.id();
  }

  public double radius() {
    return agent.radius();
  }
}
