package org.sightline.geometry;

import java.util.List;

/** An upright rectangle, its edges included. */
public record Box(double left, double top, double right, double bottom) {
  public static Box between(Point a, Point b) {
    return new Box(
        Math.min(a.x(), b.x()),
        Math.min(a.y(), b.y()),
        Math.max(a.x(), b.x()),
        Math.max(a.y(), b.y()));
  }

  public static Box around(Point centre, double reach) {
    return between(centre, centre).grown(reach);
  }

  /** Returns the smallest box that holds all the points, or a box of no size if there are none. */
  public static Box enclosing(List<Point> points) {
    if (points.isEmpty()) {
      return new Box(0, 0, 0, 0);
    }
    double left = Double.POSITIVE_INFINITY;
    double top = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double bottom = Double.NEGATIVE_INFINITY;
    for (Point point : points) {
      left = Math.min(left, point.x());
      top = Math.min(top, point.y());
      right = Math.max(right, point.x());
      bottom = Math.max(bottom, point.y());
    }
    return new Box(left, top, right, bottom);
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }

  public Point centre() {
    return new Point((left + right) / 2, (top + bottom) / 2);
  }

  public Box grown(double margin) {
    return new Box(left - margin, top - margin, right + margin, bottom + margin);
  }

  /** The smallest box that holds both. */
  public Box joined(Box other) {
    return new Box(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  /** Returns the corners clockwise on the screen, from the top left. */
  public List<Point> corners() {
    return List.of(
        new Point(left, top),
        new Point(right, top),
        new Point(right, bottom),
        new Point(left, bottom));
  }

  public boolean contains(Point point) {
    return left <= point.x() && point.x() <= right && top <= point.y() && point.y() <= bottom;
  }

  public Point nearestTo(Point point) {
    return new Point(
        Math.max(left, Math.min(right, point.x())), Math.max(top, Math.min(bottom, point.y())));
  }

  public boolean meets(Box other) {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
  }

  /** Whether the segment touches an edge or lies inside, decided exactly. */
  public boolean meets(Segment segment) {
    if (!meets(segment.bounds())) {
      return false;
    }
    int sides = 0;
    for (Point corner : corners()) {
      sides += segment.sideOf(corner);
    }
    return Math.abs(sides) < 4;
  }

  /** Returns the point at which a segment enters the box. The segment must meet the box. */
  public Point entry(Segment segment) {
    Point from = segment.from();
    Point way = segment.to().minus(from);
    double across = way.x() == 0 ? 0 : ((way.x() > 0 ? left : right) - from.x()) / way.x();
    double down = way.y() == 0 ? 0 : ((way.y() > 0 ? top : bottom) - from.y()) / way.y();
    return segment.at(Math.max(0, Math.max(across, down)));
  }

  public double distanceTo(Point point) {
    return nearestTo(point).distanceTo(point);
  }

  public double distanceTo(Segment segment) {
    if (meets(segment)) {
      return 0;
    }
    double least = Math.min(distanceTo(segment.from()), distanceTo(segment.to()));
    for (Point corner : corners()) {
      least = Math.min(least, segment.distanceTo(corner));
    }
    return least;
  }
}
