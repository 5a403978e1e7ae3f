package org.sightline.algorithm.steering.orca;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.sightline.algorithm.steering.Mover;
import org.sightline.geometry.Point;

/**
 * Optimal reciprocal collision avoidance (ORCA) as van den Berg, Guy, Lin and Manocha (2011)
 * describe it. {@link Orca} has what Sightline adds.
 *
 * <p>Each neighbour and each obstacle permits a half-plane of velocities. Two bodies that both
 * avoid each take half of the change that they need, so neither has to ask the other. A body takes
 * the permitted velocity that is nearest to its preferred velocity.
 */
public final class ReciprocalAvoidance {
  /** The half-plane that one neighbour permits, with the velocity obstacle that it comes from. */
  public record Constraint(
      Mover neighbour,
      VelocityObstacle obstacle,
      VelocityObstacle.Escape escape,
      HalfPlane plane) {}

  /** A new velocity. It is not {@code safe} if the half-planes have no velocity in common. */
  record Choice(Point velocity, boolean safe) {}

  private ReciprocalAvoidance() {}

  /**
   * Returns the velocities that keep two centres {@code radius} apart for {@code horizon} frames,
   * which is the paper's τ. Bodies that are too near already must part within one frame.
   */
  static Constraint forNeighbour(Mover self, Mover neighbour, double radius, int horizon) {
    Point offset = neighbour.at().minus(self.at());
    VelocityObstacle obstacle =
        new VelocityObstacle(
            offset, radius, neighbour.velocity(), offset.length() > radius ? horizon : 1);
    // The escape is the paper's u and n. Two bodies on one spot part in the order of their ids.
    Supplier<Point> apart = () -> new Point(0, self.id().compareTo(neighbour.id()) < 0 ? -1 : 1);
    VelocityObstacle.Escape escape = obstacle.escape(self.velocity(), apart);
    double share = neighbour.avoids() ? 0.5 : 1;
    HalfPlane permitted =
        new HalfPlane(self.velocity().plus(escape.change().times(share)), escape.normal());
    return new Constraint(neighbour, obstacle, escape, permitted);
  }

  /** Returns the velocities that close no more than the gap to an obstacle in one frame. */
  static HalfPlane forObstacle(Point offset, double gap) {
    Point toward = offset.withLength(1);
    return new HalfPlane(toward.times(gap), toward.times(-1));
  }

  /**
   * Returns the permitted velocity that is nearest to the preferred one. A dense crowd may permit
   * none, and then the neighbours' half-planes give way, but the obstacles' never do.
   */
  static Choice newVelocity(
      Point preferred, double speed, List<HalfPlane> obstacles, List<HalfPlane> neighbours) {
    List<HalfPlane> all = new ArrayList<>(obstacles);
    all.addAll(neighbours);
    Optional<Point> nearest = LinearProgram.nearest(preferred, speed, all);
    return nearest.isPresent()
        ? new Choice(nearest.get(), true)
        : new Choice(LinearProgram.leastOutside(preferred, speed, obstacles, neighbours), false);
  }
}
