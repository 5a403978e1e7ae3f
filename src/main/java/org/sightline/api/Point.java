package org.sightline.api;

/** A position in pixels: x grows to the right, and y downwards. */
public record Point(double x, double y) {
  public double distanceTo(Point other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  /** Returns the heading to another point, in degrees: 0 is to the right, and 90 is down. */
  public double headingTo(Point other) {
    return (StrictMath.toDegrees(StrictMath.atan2(other.y - y, other.x - x)) + 360) % 360;
  }

  /** The point that lies this far away along a heading. */
  public Point moved(double heading, double distance) {
    double angle = StrictMath.toRadians(heading);
    return new Point(x + distance * StrictMath.cos(angle), y + distance * StrictMath.sin(angle));
  }
}
