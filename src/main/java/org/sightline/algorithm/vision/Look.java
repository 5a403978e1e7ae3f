package org.sightline.algorithm.vision;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.terrain.Blocker;
import org.sightline.world.terrain.Obstacles;

/**
 * A guard's three tests on one player: range, cone and sight line. Each is made only if the tests
 * before it passed.
 *
 * @param off the angle between the guard's heading and the player, from 0 to 180
 * @param line the sight line, which for a cone of 0 runs straight ahead to the player's body
 */
public record Look(
    double distance, double off, Result result, Segment line, @Nullable Blocker blocker) {
  /** A player exactly on the cone's edge is inside it, however the angle rounds. */
  private static final double EDGE = 1e-9;

  public enum Result {
    OUT_OF_RANGE,
    OUTSIDE_CONE,
    HIDDEN,
    NOTICED
  }

  public static Look at(
      Obstacles obstacles,
      Guard guard,
      Point eye,
      double heading,
      Point player,
      double playerRadius) {
    double distance = eye.distanceTo(player);
    double off = distance == 0 ? 0 : Math.abs(Headings.turn(heading, eye.bearingTo(player)));
    Segment line = new Segment(eye, player);
    if (distance > guard.range()) {
      return new Look(distance, off, Result.OUT_OF_RANGE, line, null);
    }
    if (distance > guard.near() && off > guard.cone() + EDGE) {
      Point touch = guard.cone() == 0 ? firstTouch(eye, heading, player, playerRadius) : null;
      if (touch == null) {
        return new Look(distance, off, Result.OUTSIDE_CONE, line, null);
      }
      line = new Segment(eye, touch);
    }
    Blocker blocker = guard.throughWalls() ? null : obstacles.blocker(line, 0).orElse(null);
    return new Look(distance, off, blocker == null ? Result.NOTICED : Result.HIDDEN, line, blocker);
  }

  /** Returns where a line straight ahead first touches a body, or null if it misses. */
  private static @Nullable Point firstTouch(
      Point eye, double heading, Point centre, double radius) {
    double ahead = centre.minus(eye).dot(Headings.unit(heading));
    double aside = eye.moved(heading, ahead).distanceTo(centre);
    return ahead < 0 || aside > radius
        ? null
        : eye.moved(heading, Math.max(0, ahead - Math.sqrt(radius * radius - aside * aside)));
  }
}
