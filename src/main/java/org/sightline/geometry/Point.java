package org.sightline.geometry;

import java.util.Comparator;

/** A position, or the difference between two, in pixels with y down. */
public record Point(double x, double y) {
  public static final Point ZERO = new Point(0, 0);

  /** Orders points from the top down, and then from the left. */
  public static final Comparator<Point> IN_ORDER =
      Comparator.comparingDouble(Point::y).thenComparingDouble(Point::x);

  public Point {
    // Records tell -0.0 from 0.0, which would make equal worlds look different.
    x += 0.0;
    y += 0.0;
  }

  public Point plus(Point other) {
    return new Point(x + other.x, y + other.y);
  }

  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  public Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  public Point times(double factor) {
    return new Point(x * factor, y * factor);
  }

  public double dot(Point other) {
    return x * other.x + y * other.y;
  }

  /** Returns the cross product: positive if the other vector is clockwise of this on screen. */
  public double cross(Point other) {
    return x * other.y - y * other.x;
  }

  public boolean isFinite() {
    return Double.isFinite(x) && Double.isFinite(y);
  }

  public double length() {
    return Math.sqrt(x * x + y * y);
  }

  /** Returns a vector of this length in the same direction. The zero vector stays zero. */
  public Point withLength(double wanted) {
    return length() == 0 ? this : times(wanted / length());
  }

  public Point limited(double most) {
    return length() > most ? withLength(most) : this;
  }

  /** Returns the vector turned 90° clockwise on the screen. */
  public Point quarterTurned() {
    return new Point(-y, x);
  }

  public Point turned(double degrees) {
    Point unit = Headings.unit(degrees);
    return times(unit.x).plus(quarterTurned().times(unit.y));
  }

  public double distanceTo(Point other) {
    double dx = other.x - x;
    double dy = other.y - y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** The heading that faces the other point. */
  public double bearingTo(Point other) {
    return Headings.of(other.x - x, other.y - y);
  }

  public Point moved(double heading, double distance) {
    return plus(Headings.unit(heading).times(distance));
  }

  /** Moves at most {@code distance} toward the other point, ending exactly on it when in reach. */
  public Point toward(Point other, double distance) {
    double whole = distanceTo(other);
    if (whole <= distance + 1e-9) {
      return other;
    }
    return plus((other.x - x) / whole * distance, (other.y - y) / whole * distance);
  }
}
