package org.sightline.geometry;

import java.util.List;

/**
 * Headings in degrees: 0 is east, 90 is south, so positive turns are clockwise on the screen.
 * StrictMath keeps every machine on the same frames.
 */
public final class Headings {
  private static final List<Point> COMPASS =
      List.of(new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1));

  private Headings() {}

  /** The same heading, from 0 up to but not including 360. */
  public static double normal(double heading) {
    double turned = heading % 360;
    return turned < 0 ? (turned + 360) % 360 : turned + 0.0;
  }

  public static double of(double dx, double dy) {
    return normal(StrictMath.toDegrees(StrictMath.atan2(dy, dx)));
  }

  /** The step of one pixel along a heading; exact for the four compass headings. */
  public static Point unit(double heading) {
    double degrees = normal(heading);
    if (degrees % 90 == 0) {
      return COMPASS.get((int) (degrees / 90));
    }
    double radians = StrictMath.toRadians(degrees);
    return new Point(StrictMath.cos(radians), StrictMath.sin(radians));
  }

  /** The shorter turn from one heading to another: positive is clockwise, as is a half turn. */
  public static double turn(double from, double to) {
    double clockwise = normal(to - from);
    return clockwise > 180 ? clockwise - 360 : clockwise;
  }
}
