package org.sightline.geometry;

import org.locationtech.jts.algorithm.CGAlgorithmsDD;

/** The straight line between two points, both ends included. */
public record Segment(Point from, Point to) {
  public double length() {
    return from.distanceTo(to);
  }

  /** The point at a fraction of the way along. */
  public Point at(double fraction) {
    return from.plus(to.minus(from).times(fraction));
  }

  public Point nearestTo(Point point) {
    Point along = to.minus(from);
    double squared = along.dot(along);
    double fraction = squared == 0 ? 0 : point.minus(from).dot(along) / squared;
    return fraction <= 0 ? from : fraction >= 1 ? to : at(fraction);
  }

  public double distanceTo(Point point) {
    return nearestTo(point).distanceTo(point);
  }

  public double distanceTo(Segment other) {
    if (meets(other)) {
      return 0;
    }
    return Math.min(
        Math.min(distanceTo(other.from), distanceTo(other.to)),
        Math.min(other.distanceTo(from), other.distanceTo(to)));
  }

  /** Whether the two share a point, decided exactly. */
  public boolean meets(Segment other) {
    return bounds().meets(other.bounds())
        && sideOf(other.from) * sideOf(other.to) <= 0
        && other.sideOf(from) * other.sideOf(to) <= 0;
  }

  /** Returns 1 if a point is right of the segment on screen, -1 if left, and 0 if in line. */
  public int sideOf(Point point) {
    return CGAlgorithmsDD.orientationIndex(
        from.x(), from.y(), to.x(), to.y(), point.x(), point.y());
  }

  public Box bounds() {
    return Box.between(from, to);
  }
}
