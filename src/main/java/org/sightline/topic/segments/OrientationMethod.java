package org.sightline.topic.segments;

import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** Asks on which side of each segment the other's ends lie. No division, and no wrong answers. */
final class OrientationMethod {
  private static final String SIDE =
      "{1} is {2} {3}: the cross product is {4!} × {5^} − {6^} × {7^} = {8!}.";

  static final Listing CODE = new Listing("orientation");
  private static final Line SIDE_OF_C = CODE.step("is C left or right of AB?", SIDE);
  private static final Line SIDE_OF_D = CODE.step("is D left or right of AB?", SIDE);
  private static final Line SECOND_ASIDE =
      CODE.step(
          "if the same side: no hit",
          "Both ends of {1} lie on one side of AB, so it cannot cross: no hit.");
  private static final Line SIDE_OF_A = CODE.step("is A left or right of CD?", SIDE);
  private static final Line SIDE_OF_B = CODE.step("is B left or right of CD?", SIDE);
  private static final Line FIRST_ASIDE =
      CODE.step(
          "if the same side: no hit",
          "A and B lie on one side of {1}, so AB cannot cross it: no hit.");
  private static final Line OVERLAP =
      CODE.step(
          "if all in line: hit if they overlap",
          "All four ends are in line, and the two ranges overlap: a hit.");
  private static final Line DISJOINT =
      CODE.or("All four ends are in line, but the two ranges do not overlap: no hit.");
  private static final Line HIT =
      CODE.step("else: hit", "Neither segment lies wholly on one side of the other: a hit.");

  /** Five subtractions, two multiplications and the test of the sign. */
  private static final int SIDE_COST = 8;

  /** A point, and the segment on one side of which it lies. */
  record Side(Segment segment, Point point) {}

  private OrientationMethod() {}

  static boolean meets(Segment first, Segment second, String name, OperationCounter counter) {
    int c = side(first, "AB", second.from(), "C", SIDE_OF_C, counter);
    int d = side(first, "AB", second.to(), "D", SIDE_OF_D, counter);
    if (c * d > 0) {
      counter.step(2, SECOND_ASIDE, first, name);
      return false;
    }
    int a = side(second, name, first.from(), "A", SIDE_OF_A, counter);
    int b = side(second, name, first.to(), "B", SIDE_OF_B, counter);
    if (a * b > 0) {
      counter.step(4, FIRST_ASIDE, second, name);
      return false;
    }
    if (a == 0 && b == 0 && c == 0 && d == 0) {
      boolean overlap = first.bounds().meets(second.bounds());
      counter.step(12, overlap ? OVERLAP : DISJOINT, first);
      return overlap;
    }
    counter.step(5, HIT, first);
    return true;
  }

  private static int side(
      Segment segment,
      String name,
      Point point,
      String letter,
      Line line,
      OperationCounter counter) {
    int side = segment.sideOf(point);
    Point along = segment.to().minus(segment.from());
    Point out = point.minus(segment.from());
    String where = side == 0 ? "in line with" : side > 0 ? "to the right of" : "to the left of";
    counter.step(
        SIDE_COST,
        line,
        new Side(segment, point),
        letter,
        where,
        name,
        along.x(),
        out.y(),
        along.y(),
        out.x(),
        along.x() * out.y() - along.y() * out.x());
    return side;
  }
}
