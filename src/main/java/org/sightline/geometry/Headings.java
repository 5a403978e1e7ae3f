package org.sightline.geometry;

import java.util.List;
import org.hipparchus.util.FastMath;

/**
 * Headings in degrees: 0 is east, 90 is south, so positive turns are clockwise on the screen.
 * FastMath is plain Java, so every machine and every browser gets the same bits.
 */
public final class Headings {
  private static final List<Point> COMPASS =
      List.of(new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1));

  private static final double DEGREES_A_RADIAN = 180 / Math.PI;
  private static final double RADIANS_A_DEGREE = Math.PI / 180;

  private Headings() {}

  /** Returns the same heading, from 0 up to but not including 360. */
  public static double normal(double heading) {
    double turned = heading % 360;
    return turned < 0 ? (turned + 360) % 360 : turned + 0.0;
  }

  public static double of(double dx, double dy) {
    return normal(FastMath.atan2(dy, dx) * DEGREES_A_RADIAN);
  }

  /** The step of one pixel along a heading; exact for the four compass headings. */
  public static Point unit(double heading) {
    double degrees = normal(heading);
    if (degrees % 90 == 0) {
      return COMPASS.get((int) (degrees / 90));
    }
    double radians = degrees * RADIANS_A_DEGREE;
    return new Point(FastMath.cos(radians), FastMath.sin(radians));
  }

  /** The shorter turn from one heading to another: positive is clockwise, as is a half turn. */
  public static double turn(double from, double to) {
    double clockwise = normal(to - from);
    return clockwise > 180 ? clockwise - 360 : clockwise;
  }
}
