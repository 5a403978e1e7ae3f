package org.sightline.algorithm.steering;

import org.sightline.geometry.Point;
import org.sightline.world.Agent;

/**
 * An agent as others see it at the start of a frame.
 *
 * @param velocity in pixels a frame
 * @param avoids whether the agent does its half of avoiding a collision
 */
public record Mover(Agent agent, Point at, Point velocity, boolean avoids, Intent intent) {
  /** A body of which only the velocity is known, such as a player. */
  public Mover(Agent agent, Point at, Point velocity, boolean avoids) {
    this(agent, at, velocity, avoids, velocity.length() == 0 ? Intent.STANDING : Intent.STARTING);
  }

  public String id() {
    return agent.id();
  }

  public double radius() {
    return agent.radius();
  }

  public Intent.Stage stage() {
    return intent.stage();
  }

  /** Returns this body as it appears to a tank for which it will not move aside. */
  public Mover unyielding() {
    return new Mover(agent, at, velocity, false, intent);
  }

  public double gapTo(Mover other) {
    return at.distanceTo(other.at) - radius() - other.radius();
  }

  /** Whether driving in a direction would bring this body within {@code spare} px of the other. */
  public boolean headsInto(Mover other, Point direction, double spare) {
    Point offset = other.at.minus(at);
    return direction.dot(offset) > 0
        && Math.abs(direction.cross(offset))
            < (radius() + other.radius() + spare) * direction.length();
  }

  /** Whether their destinations are so close that the two bodies could not both be there. */
  public boolean sharesDestination(Mover other) {
    Point own = intent.destination();
    Point theirs = other.intent.destination();
    return own != null && theirs != null && own.distanceTo(theirs) < radius() + other.radius();
  }

  public boolean sharesGoal(Mover other) {
    return intent.hasGoal() && other.intent.hasGoal() && sharesDestination(other);
  }
}
