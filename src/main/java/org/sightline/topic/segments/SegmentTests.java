package org.sightline.topic.segments;

import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.Intersection;

/** Runs any of the three methods, against a segment or against a tile. */
public final class SegmentTests {
  private static final Listing CODE = new Listing("segment against a tile");
  private static final Line INSIDE =
      CODE.step(
          "if A and B are both inside: hit", "A {1!} and B {2!} both lie in the tile: a hit.");
  private static final Line NOT_INSIDE =
      CODE.or("A {1!} and B {2!} do not both lie in the tile, so its edges are tested.");
  public static final Line EDGE =
      CODE.text("for each edge CD of the tile")
          .step("  test AB against CD", "Test AB against the {1} edge, from C {2!} to D {3!}.");
  private static final Line HIT =
      CODE.step("  if they meet: hit", "AB meets the {1} edge, so it touches the tile: a hit.");
  private static final Line MISS =
      CODE.step("no hit", "AB was found to meet none of the four edges: no hit.");
  private static final List<String> EDGES = List.of("top", "right", "bottom", "left");

  private SegmentTests() {}

  public static Listing listing(Intersection method) {
    return switch (method) {
      case BOXES -> BoxesMethod.CODE;
      case SLOPE -> SlopeMethod.CODE;
      case ORIENTATION -> OrientationMethod.CODE;
    };
  }

  public static boolean meets(
      Intersection method, Segment first, Segment second, OperationCounter counter) {
    return switch (method) {
      case BOXES -> BoxesMethod.meets(first, second, "CD", counter);
      case SLOPE -> SlopeMethod.meets(first, second, "CD", counter);
      case ORIENTATION -> OrientationMethod.meets(first, second, "CD", counter);
    };
  }

  public static boolean meets(
      Intersection method, Segment probe, Box tile, OperationCounter counter) {
    boolean inside = tile.contains(probe.from()) && tile.contains(probe.to());
    counter.step(8, inside ? INSIDE : NOT_INSIDE, probe, probe.from(), probe.to());
    if (inside) {
      return true;
    }
    List<Point> corners = tile.corners();
    for (int i = 0; i < corners.size(); i++) {
      Segment edge = new Segment(corners.get(i), corners.get((i + 1) % corners.size()));
      counter.step(0, EDGE, edge, EDGES.get(i), edge.from(), edge.to());
      if (counter.inside(() -> meets(method, probe, edge, counter))) {
        counter.step(0, HIT, edge, EDGES.get(i));
        return true;
      }
    }
    counter.step(0, MISS, probe);
    return false;
  }
}
