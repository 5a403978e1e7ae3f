package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.sightline.algorithm.navigation.mesh.MeshStage;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;

/**
 * Builds a navigation mesh: cuts the free space into triangles, and then takes out every shared
 * side that leaves a convex polygon behind, as Hertel and Mehlhorn (1983) do.
 */
public final class Merging {
  private static final Listing CODE = new Listing("navigation mesh");
  public static final Line GROW = Growing.in(CODE);
  public static final Line CUT =
      CODE.step(
          "cut the free space into triangles",
          "The free space is cut into {0}. Their corners are those of the grown obstacles.");
  public static final Line MERGE =
      CODE.text("for each shared side, longest first")
          .step(
              "  if both ends stay convex: merge",
              "Without this side, of {1~} px, the two polygons make a convex one, so they are"
                  + " merged. That leaves {2}.");
  public static final Line CONCAVE =
      CODE.step(
          "  else keep it", "Without this side the polygon would be concave at {1}, so it stays.");
  public static final Line LARGE =
      CODE.or("Without this side the polygon would have over {1} corners, so it stays.");
  public static final Line DONE =
      CODE.step(
          "each shared side is a portal",
          "The mesh has {0} and {1}. Any two points of one polygon have a clear run between them.");

  /**
   * The most corners of a polygon. Each pair of its portals is an edge, so edges grow as the
   * square.
   */
  private static final int MOST_CORNERS = 24;

  private final NavMesh triangles;
  private final int[] next;
  private final int[] previous;
  private final BitSet removed = new BitSet();

  private Merging(NavMesh triangles) {
    this.triangles = triangles;
    next = IntStream.range(0, triangles.sideCount()).map(triangles::next).toArray();
    previous = IntStream.range(0, triangles.sideCount()).map(triangles::previous).toArray();
  }

  static NavMesh of(NavMesh triangles, double radius, Recorder recorder) {
    recorder.step(GROW, Growing.by(radius));
    recorder.step(
        CUT,
        Narration.count(
            triangles.polygonCount(),
            triangles.sideCount() == 3 * triangles.polygonCount() ? "triangle" : "polygon"));
    return new Merging(triangles).merge(recorder);
  }

  private NavMesh merge(Recorder recorder) {
    int polygons = triangles.polygonCount();
    List<Integer> shared = sharedLongestFirst();
    for (int tried = 0; tried < shared.size(); tried++) {
      MeshStage.MERGING.reached(tried + 1, shared.size());
      int side = shared.get(tried);
      int twin = triangles.twin(side);
      Segment line = triangles.segment(side);
      if (!staysConvex(side, twin) || !staysConvex(twin, side)) {
        recorder.step(CONCAVE, line, staysConvex(side, twin) ? line.to() : line.from());
      } else if (cornersRound(side) + cornersRound(twin) - 2 > MOST_CORNERS) {
        recorder.step(LARGE, line, MOST_CORNERS);
      } else {
        remove(side, twin);
        remove(twin, side);
        recorder.step(MERGE, line, line.length(), counted(--polygons));
      }
    }

    recorder.step(
        DONE,
        Narration.count(polygons, "convex polygon"),
        Narration.count(shared.size() - removed.cardinality() / 2L, "portal"));
    return merged(polygons);
  }

  private static Object counted(int polygons) {
    return Narration.lazily(() -> Narration.count(polygons, "polygon"));
  }

  private List<Integer> sharedLongestFirst() {
    double[] lengths = new double[next.length];
    List<Integer> shared = new ArrayList<>();
    for (int side = 0; side < next.length; side++) {
      if (triangles.twin(side) > side) {
        lengths[side] = triangles.segment(side).length();
        shared.add(side);
      }
    }
    shared.sort((one, other) -> Double.compare(lengths[other], lengths[one]));
    return shared;
  }

  /** Whether the corner at which a side begins would be convex without that side and its twin. */
  private boolean staysConvex(int side, int twin) {
    Point before = triangles.from(previous[side]);
    Point corner = triangles.from(side);
    Point after = triangles.to(next[twin]);
    int turn = Turn.of(before, corner, after);
    return turn > 0 || (turn == 0 && corner.minus(before).dot(after.minus(corner)) > 0);
  }

  private void remove(int side, int twin) {
    next[previous[side]] = next[twin];
    previous[next[twin]] = previous[side];
    removed.set(side);
  }

  private int cornersRound(int first) {
    int corners = 1;
    for (int side = next[first]; side != first; side = next[side]) {
      corners++;
    }
    return corners;
  }

  /** Returns the mesh of the sides that are left, which are numbered anew, polygon by polygon. */
  private NavMesh merged(int polygons) {
    List<Point> corners = new ArrayList<>();
    int[] firsts = new int[polygons + 1];
    int[] numbers = new int[next.length];
    BitSet used = (BitSet) removed.clone();
    for (int polygon = 0, first = 0; polygon < polygons; polygon++) {
      first = used.nextClearBit(first);
      for (int side = first; !used.get(side); side = next[side]) {
        used.set(side);
        numbers[side] = corners.size();
        corners.add(triangles.from(side));
      }
      firsts[polygon + 1] = corners.size();
    }
    int[] twins = new int[corners.size()];
    for (int side = removed.nextClearBit(0);
        side < next.length;
        side = removed.nextClearBit(side + 1)) {
      int twin = triangles.twin(side);
      twins[numbers[side]] = twin == NavMesh.WALL ? NavMesh.WALL : numbers[twin];
    }
    return new NavMesh(corners, firsts, twins);
  }
}
