package org.sightline.topic.crowd.force;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.algorithm.steering.Mover;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.terrain.Obstacles;

/**
 * All that a force may depend on.
 *
 * @param index the tank's index in the crowd
 * @param heading the tank's heading, which it keeps while it stands still
 * @param wanderAngle where the wandering point is on its circle, in degrees from straight ahead
 */
public record Situation(
    Crowd crowd,
    int index,
    double heading,
    Optional<Aim> target,
    Scenario scenario,
    Obstacles obstacles,
    double wanderAngle) {
  /**
   * A player, or a goal, which stands still.
   *
   * @param reach the distance from the target's centre to the tank's when they touch
   */
  public record Aim(String id, Point at, Point velocity, double reach) {}

  /** A tank in a dense flock heeds only this many neighbours. */
  private static final int MOST_NEIGHBOURS = 12;

  Tank tank() {
    return (Tank) crowd.get(index).agent();
  }

  Point at() {
    return crowd.get(index).at();
  }

  public Point velocity() {
    return crowd.get(index).velocity();
  }

  /** Reynolds's rule: the steering force is the desired velocity less the present velocity. */
  Point steerTo(Point desired) {
    return desired.minus(velocity());
  }

  /** Returns the force that steers toward a point at full speed. */
  Point steerToward(Point point) {
    return steerTo(point.minus(at()).withLength(tank().speed()));
  }

  List<Mover> tanksWithin(double range) {
    return crowd.nearest(index, range, MOST_NEIGHBOURS, other -> other.agent() instanceof Tank);
  }

  List<Mover> squadWithin(double range) {
    String squad = tank().squad();
    return squad == null
        ? List.of()
        : crowd.nearest(
            index,
            range,
            MOST_NEIGHBOURS,
            other -> other.agent() instanceof Tank mate && squad.equals(mate.squad()));
  }

  Push noMates(double range) {
    return tank().squad() == null
        ? Push.none("it is in no squad")
        : Push.none("no tank of its squad is within {0~} px", range);
  }
}
