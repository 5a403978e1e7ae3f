package org.sightline.topic.segments;

import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** Covers the first segment with tiny boxes and tests each. Slow, and near misses count as hits. */
public final class BoxesMethod {
  public static final int BOXES = 32;

  static final Listing CODE = new Listing("boxes");
  static final Line COVER =
      CODE.step(
          "cover AB with 32 tiny boxes",
          "AB is {1!} px long, so 32 boxes of side {1!} / 32 = {2!} cover it.");
  private static final Line APART =
      CODE.text("for each box")
          .step(
              "  if it is nowhere near CD: next",
              "Box {1}, from {2} to {3}, lies outside the bounds of {4}.");
  private static final Line ONE_SIDE =
      CODE.step(
          "  if it is all on one side of CD: next",
          "Box {1}, from {2} to {3}, has all four corners on one side of {4}.");
  private static final Line HIT =
      CODE.step("  else: hit", "{4} passes through box {1}, from {2} to {3}: a hit.");
  private static final Line MISS = CODE.step("no hit", "None of the 32 boxes touches {1}: no hit.");

  /**
   * Placing a box takes 8 operations and comparing its bounds 4; its corners' sides take 32 more.
   */
  private static final int BOUNDS_COST = 12;

  private static final int SIDES_COST = 32;

  private BoxesMethod() {}

  static boolean meets(Segment first, Segment second, String name, OperationCounter counter) {
    counter.step(7, COVER, first, first.length(), first.length() / BOXES);
    for (int i = 0; i < BOXES; i++) {
      Box box = box(first, i);
      boolean near = box.meets(second.bounds());
      boolean hit = near && box.meets(second);
      Line miss = near ? ONE_SIDE : APART;
      counter.step(
          near ? BOUNDS_COST + SIDES_COST : BOUNDS_COST,
          hit ? HIT : miss,
          box,
          i + 1,
          new Point(box.left(), box.top()),
          new Point(box.right(), box.bottom()),
          name);
      if (hit) {
        return true;
      }
    }
    counter.step(0, MISS, first, name);
    return false;
  }

  /** Returns one box, a little larger than its share so that rounding leaves no crack. */
  static Box box(Segment segment, int index) {
    return Box.around(segment.at((index + 0.5) / BOXES), segment.length() / BOXES / 2 + 1e-9);
  }
}
