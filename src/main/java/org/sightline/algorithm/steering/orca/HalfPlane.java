package org.sightline.algorithm.steering.orca;

import org.sightline.geometry.Point;

/**
 * The velocities on one side of a line through a point: the side that its unit normal points to.
 */
public record HalfPlane(Point point, Point normal) {
  /** Returns how far outside the half-plane a velocity is, which is negative if it is inside. */
  public double shortfall(Point velocity) {
    return (point.x() - velocity.x()) * normal.x() + (point.y() - velocity.y()) * normal.y();
  }

  /** Returns {@code widened(by).shortfall(velocity)}, without making that half-plane. */
  double shortfall(Point velocity, double by) {
    return (point.x() - normal.x() * by - velocity.x()) * normal.x()
        + (point.y() - normal.y() * by - velocity.y()) * normal.y();
  }

  HalfPlane widened(double by) {
    return new HalfPlane(point.minus(normal.times(by)), normal);
  }
}
