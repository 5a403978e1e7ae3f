package org.sightline.algorithm.navigation.polyanya;

import org.sightline.algorithm.navigation.Turn;
import org.sightline.geometry.Point;

/**
 * An edge of a root's view. It is kept as two points of the mesh, and not as the rounded point at
 * which it crosses a portal, so that which side of it a corner lies on is decided exactly.
 */
record Ray(Point from, Point through) {
  /** Returns 1 if a point is to the right of the ray, -1 if it is to the left, and 0 if in line. */
  int sideOf(Point point) {
    return Turn.of(from, through, point);
  }

  /** Returns where the ray crosses the line between two points that lie on either side of it. */
  Point crossing(Point one, Point other) {
    Point heading = through.minus(from);
    double before = Math.abs(heading.cross(one.minus(from)));
    double after = Math.abs(heading.cross(other.minus(from)));
    return before == 0 ? one : one.plus(other.minus(one).times(before / (before + after)));
  }
}
