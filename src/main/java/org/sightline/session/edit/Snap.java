package org.sightline.session.edit;

import java.math.BigDecimal;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;

/** Turns the mouse's positions into numbers that look tidy in a file. */
public final class Snap {
  /** Turning by hand goes in steps of this many degrees. */
  public static final int TURN = 15;

  private static final int SMALL_TILE = 16;

  private Snap() {}

  /**
   * Returns where an agent, a goal or a stop goes: to its cell's centre, unless it is placed
   * freely.
   */
  public static Point place(Scenario scenario, Point point, boolean freely) {
    return freely ? free(scenario, point) : cellCentre(scenario, point);
  }

  /** Rounds a point to whole pixels or, where tiles are only a few pixels wide, to tenths. */
  public static Point free(Scenario scenario, Point point) {
    double steps = scenario.tileSize() < SMALL_TILE ? 10 : 1;
    return new Point(Math.rint(point.x() * steps) / steps, Math.rint(point.y() * steps) / steps);
  }

  public static Point cellCentre(Scenario scenario, Point point) {
    return scenario.centreOf(scenario.cellAt(point));
  }

  public static Point tileCorner(Scenario scenario, Point point) {
    double size = scenario.tileSize();
    return new Point(Math.rint(point.x() / size) * size, Math.rint(point.y() / size) * size);
  }

  public static double heading(double degrees, int step) {
    return Headings.normal(Math.rint(degrees / step) * step);
  }

  /** Adds as decimals do, so that 0.1 and 0.2 make 0.3. */
  public static double sum(double a, double b) {
    return BigDecimal.valueOf(a).add(BigDecimal.valueOf(b)).doubleValue();
  }

  public static Point sum(Point a, Point b) {
    return new Point(sum(a.x(), b.x()), sum(a.y(), b.y()));
  }
}
