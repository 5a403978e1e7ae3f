package org.sightline.topic.segments;

import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * Solves y = m(x − x₁) + y₁ for both lines. It loses the hit when the first segment is vertical,
 * and when the two overlap along one line. Those faults are kept on purpose.
 */
final class SlopeMethod {
  static final Listing CODE = new Listing("slope");
  static final Line FIRST_SLOPE =
      CODE.step(
          "m₁ ← the slope of AB", "The slope of AB is m₁ = ({1!} − {2^}) / ({3!} − {4^}) = {5!}.");
  static final Line SECOND_SLOPE =
      CODE.step(
          "m₂ ← the slope of CD", "The slope of {6} is m₂ = ({1!} − {2^}) / ({3!} − {4^}) = {5!}.");
  private static final Line PARALLEL =
      CODE.step(
          "if they are equal: no hit",
          "Both slopes are {1!}, so the lines are taken for parallel: no hit.");
  private static final Line VERTICAL =
      CODE.step(
          "x ← where the lines cross", "{1} is vertical, so the lines can only cross at x = {2!}.");
  private static final Line SOLVE =
      CODE.or(
          "Setting the lines equal: x = ({1!} × {2^} − {3^} × {4^} + {5^} − {6^}) / ({1!} − {3^}) ="
              + " {7!}.");
  private static final Line HEIGHT =
      CODE.step(
          "y ← m₁ (x − Ax) + Ay", "From the first line, y = {1!} × ({2!} − {3^}) + {4^} = {5!}.");
  private static final Line LOST =
      CODE.or(
          "From the first line, y = {1!} × ({2!} − {3^}) + {4^}. Infinity times zero is not a"
              + " number, so y is NaN.");
  private static final Line HIT =
      CODE.step("hit if (x, y) is on both segments", "{0!} lies on both segments: a hit.");
  private static final Line OFF =
      CODE.or("The lines cross at {0!}, which is beyond the ends of {1}: no hit.");
  private static final Line NOT_A_NUMBER =
      CODE.or("Every comparison with NaN is false, so {0!} is on neither segment: no hit.");

  private static final double TOLERANCE = 1e-9;

  private SlopeMethod() {}

  static boolean meets(Segment first, Segment second, String name, OperationCounter counter) {
    Point a = first.from();
    Point c = second.from();
    double m1 = slope(first, FIRST_SLOPE, name, counter);
    double m2 = slope(second, SECOND_SLOPE, name, counter);
    if (m1 == m2) {
      counter.step(1, PARALLEL, first, m1);
      return false;
    }
    double x;
    if (Double.isInfinite(m1) || Double.isInfinite(m2)) {
      x = Double.isInfinite(m1) ? a.x() : c.x();
      counter.step(3, VERTICAL, first, Double.isInfinite(m1) ? "AB" : name, x);
    } else {
      x = (m1 * a.x() - m2 * c.x() + c.y() - a.y()) / (m1 - m2);
      counter.step(10, SOLVE, first, m1, a.x(), m2, c.x(), c.y(), a.y(), x);
    }
    Point crossing = new Point(x, m1 * (x - a.x()) + a.y());
    boolean lost = Double.isNaN(crossing.y());
    counter.step(3, lost ? LOST : HEIGHT, crossing, m1, x, a.x(), a.y(), crossing.y());
    boolean onFirst = first.bounds().grown(TOLERANCE).contains(crossing);
    boolean hit = onFirst && second.bounds().grown(TOLERANCE).contains(crossing);
    Line miss = lost ? NOT_A_NUMBER : OFF;
    if (onFirst) {
      counter.step(16, hit ? HIT : miss, crossing, name);
    } else {
      counter.step(8, miss, crossing, "AB");
    }
    return hit;
  }

  private static double slope(Segment segment, Line line, String name, OperationCounter counter) {
    Point from = segment.from();
    Point to = segment.to();
    double slope =
        from.x() == to.x() ? Double.POSITIVE_INFINITY : (to.y() - from.y()) / (to.x() - from.x());
    counter.step(4, line, segment, to.y(), from.y(), to.x(), from.x(), slope, name);
    return slope;
  }
}
