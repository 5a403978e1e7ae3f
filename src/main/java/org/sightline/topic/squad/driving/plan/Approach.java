package org.sightline.topic.squad.driving.plan;

import java.util.Comparator;
import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Target;
import org.sightline.world.terrain.Obstacles;

/** The last, straight stretch by which a tank of this radius comes to its target. */
public record Approach(Obstacles obstacles, double radius, Target target) {
  /** Returns how far the tank's centre is from the target's when the tank arrives. */
  private double reach() {
    return radius + target.radius() + Arrival.GAP - 0.5;
  }

  /** Returns the run straight at the target, which ends where the tank arrives. */
  Segment straightFrom(Point from) {
    return new Segment(from, target.at().toward(from, reach()));
  }

  boolean isStraightFrom(Point from) {
    return isClear(straightFrom(from));
  }

  /**
   * Returns where the tank can arrive by a clear run from a point. A tank that fills a corridor
   * cannot turn toward a player who stands off its middle, so it heads for a cell that the player's
   * body is in.
   */
  public Optional<Point> aimFrom(Point from, Lattice lattice) {
    if (isStraightFrom(from)) {
      return Optional.of(straightFrom(from).to());
    }
    if (!target.isPlayer()) {
      return Optional.empty();
    }
    return lattice.sweptBy(new Segment(target.at(), target.at()), target.radius()).stream()
        .flatMap(cell -> untilArrival(new Segment(from, lattice.centre(cell))).stream())
        .filter(this::isClear)
        .min(Comparator.comparingDouble(Segment::length))
        .map(Segment::to);
  }

  /** Returns the part of a run that is driven before the tank arrives, if it arrives on the way. */
  private Optional<Segment> untilArrival(Segment run) {
    if (run.length() == 0 || run.distanceTo(target.at()) > reach()) {
      return Optional.empty();
    }
    Point along = run.to().minus(run.from()).withLength(1);
    Point toTarget = target.at().minus(run.from());
    double aside = along.cross(toTarget);
    double ahead = along.dot(toTarget) - Math.sqrt(Math.max(0, reach() * reach() - aside * aside));
    return Optional.of(new Segment(run.from(), run.from().toward(run.to(), Math.max(0, ahead))));
  }

  private boolean isClear(Segment run) {
    return obstacles.isClear(run.from(), run.to(), radius)
        && obstacles.inSight(run.to(), target.at());
  }
}
