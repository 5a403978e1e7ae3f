package org.sightline.algorithm.steering.orca;

import java.util.function.Supplier;
import org.sightline.geometry.Point;

/**
 * The velocities at which a body would touch a neighbour within some frames, if the neighbour kept
 * its own: a cone with a rounded tip.
 *
 * @param offset from the body to the neighbour
 * @param radius how near their centres may come
 */
public record VelocityObstacle(
    Point offset, double radius, Point neighbourVelocity, double frames) {
  /** The least change that takes a velocity to the rim, and the way out from there. */
  public record Escape(Point change, Point normal) {
    public boolean isFromInside() {
      return change.dot(normal) > 0;
    }
  }

  /** Returns the centre of the circle that rounds the cone's tip. */
  public Point centre() {
    return neighbourVelocity.plus(offset.times(1 / frames));
  }

  /**
   * Whether the obstacle is a cone. For bodies that are too near already, it is only the circle.
   */
  public boolean hasSides() {
    return offset.length() > radius;
  }

  /** Returns the direction of the cone's clockwise side (1) or counter-clockwise side (-1). */
  public Point side(int hand) {
    double squared = offset.dot(offset);
    return offset
        .times(Math.sqrt(squared - radius * radius))
        .plus(offset.quarterTurned().times(hand * radius))
        .times(1 / squared);
  }

  /** Returns a velocity's escape. {@code apart} is the way out from the circle's very centre. */
  Escape escape(Point velocity, Supplier<Point> apart) {
    Point fromCentre = velocity.minus(centre());
    double back = fromCentre.dot(offset);
    if (!hasSides() || (back < 0 && back * back > radius * radius * fromCentre.dot(fromCentre))) {
      Point normal = fromCentre.length() == 0 ? apart.get() : fromCentre.withLength(1);
      return new Escape(normal.times(radius / frames - fromCentre.length()), normal);
    }
    Point relative = velocity.minus(neighbourVelocity);
    int hand = offset.cross(relative) >= 0 ? 1 : -1;
    Point side = side(hand);
    return new Escape(
        side.times(relative.dot(side)).minus(relative), side.quarterTurned().times(hand));
  }
}
