package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.trace.Facts;
import org.sightline.trace.Narration;
import org.sightline.world.steering.Force;

/**
 * What one force comes to, before its weight.
 *
 * @param about the points of the map that the force depends on
 * @param reason why the force is what it is; it prints as a clause with the numbers
 */
public record Push(Point vector, List<Point> about, Object reason) {
  static final Push NO_TARGET = none("there is no player or goal");

  static Push of(Point vector, List<Point> about, String reason, Object... facts) {
    return new Push(vector, about, Narration.lazily(() -> Narration.fill(reason, Facts.of(facts))));
  }

  static Push none(String reason, Object... facts) {
    return of(Point.ZERO, List.of(), reason, facts);
  }

  public static Push of(Force force, Situation now) {
    double range = force.rangeInUse();
    return switch (force.type()) {
      case SEEK -> now.target().map(target -> Seek.push(now, target)).orElse(NO_TARGET);
      case FLEE -> now.target().map(target -> Flee.push(now, target, range)).orElse(NO_TARGET);
      case ARRIVE -> now.target().map(target -> Arrive.push(now, target, range)).orElse(NO_TARGET);
      case PURSUE -> now.target().map(target -> Pursue.push(now, target)).orElse(NO_TARGET);
      case EVADE -> now.target().map(target -> Evade.push(now, target, range)).orElse(NO_TARGET);
      case WANDER -> Wander.push(now);
      case FOLLOW_PATH -> FollowPath.push(now, force.path(), range);
      case AVOID_OBSTACLES -> AvoidObstacles.push(now, range);
      case SEPARATION -> Separation.push(now, range);
      case ALIGNMENT -> Alignment.push(now, range);
      case COHESION -> Cohesion.push(now, range);
    };
  }
}
