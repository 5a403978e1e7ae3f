package org.sightline.topic.circumnavigate.detour;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/** Turns a straight leg into a few long runs along the eight compass directions. */
final class EightWays {
  /** A run shorter than this is rounding, not a move. */
  private static final double NOTHING = 1e-7;

  private EightWays() {}

  static double length(Point from, Point to) {
    double across = Math.abs(to.x() - from.x());
    double down = Math.abs(to.y() - from.y());
    return Math.max(across, down) + (Math.sqrt(2) - 1) * Math.min(across, down);
  }

  /** Returns the ends of the one or two runs that make a leg. */
  static List<Point> runs(Point from, Point to, boolean diagonalFirst) {
    Point whole = to.minus(from);
    double both = Math.min(Math.abs(whole.x()), Math.abs(whole.y()));
    Point diagonal = new Point(Math.copySign(both, whole.x()), Math.copySign(both, whole.y()));
    Point bend = diagonalFirst ? from.plus(diagonal) : to.minus(diagonal);
    return bend.distanceTo(from) < NOTHING || bend.distanceTo(to) < NOTHING
        ? List.of(to)
        : List.of(bend, to);
  }

  /**
   * Returns the ends of runs that the body fits along. It tries diagonal then straight, next
   * straight then diagonal, and last each half of the leg in the same way. The result is empty if a
   * half would be shorter than {@code shortest}.
   */
  static Optional<List<Point>> fitting(
      Point from, Point to, double shortest, BiPredicate<Point, Point> fits) {
    for (boolean diagonalFirst : new boolean[] {true, false}) {
      List<Point> runs = runs(from, to, diagonalFirst);
      if (fits.test(from, runs.get(0)) && (runs.size() == 1 || fits.test(runs.get(0), to))) {
        return Optional.of(runs);
      }
    }
    if (from.distanceTo(to) < 2 * shortest) {
      return Optional.empty();
    }
    Point middle = new Segment(from, to).at(0.5);
    return fitting(from, middle, shortest, fits)
        .flatMap(
            first ->
                fitting(middle, to, shortest, fits)
                    .map(second -> Stream.concat(first.stream(), second.stream()).toList()));
  }
}
