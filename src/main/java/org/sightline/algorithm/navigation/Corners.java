package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.geometry.Point;

/**
 * The convex corners of a mesh's obstacles, which are the only places where a shortest route bends.
 */
public final class Corners {
  /**
   * A corner, the points before and after it on its wall, and the polygons that it is a corner of.
   */
  record Corner(Point at, Point before, Point after, List<Integer> polygons) {
    /**
     * Whether the line from a point only touches the corner, and does not head into its obstacle.
     */
    boolean isTangentFrom(Point point) {
      return Turn.of(point, at, before) * Turn.of(point, at, after) >= 0;
    }

    /** Whether the corner's obstacle is on the inside of a route that bends here. */
    boolean holdsOut(Point from, Point to) {
      int turn = Turn.of(from, at, to);
      return turn != 0
          && Stream.of(before, after)
              .allMatch(
                  wall -> turn * Turn.of(from, at, wall) >= 0 && turn * Turn.of(at, to, wall) >= 0);
    }
  }

  public static final int NONE = -1;
  private final List<Corner> all = new ArrayList<>();
  private final int[] bySide;

  /** Finds the corners of a mesh, and numbers them in reading order. */
  Corners(NavMesh mesh) {
    bySide = new int[mesh.sideCount()];
    Arrays.fill(bySide, NONE);
    IntStream.range(0, mesh.sideCount())
        .filter(side -> mesh.twin(side) == NavMesh.WALL)
        .boxed()
        .sorted(Comparator.comparing(mesh::from, Point.IN_ORDER))
        .forEach(wall -> addIfConvex(mesh, wall));
  }

  /**
   * Adds a wall's first point if it is convex. The corner reaches only as far round as the next
   * wall, so that no route slips between two obstacles that touch there.
   */
  private void addIfConvex(NavMesh mesh, int wall) {
    List<Integer> fan = new ArrayList<>(List.of(wall));
    int last = mesh.previous(wall);
    for (; mesh.twin(last) != NavMesh.WALL; last = mesh.previous(mesh.twin(last))) {
      fan.add(mesh.twin(last));
    }
    Point before = mesh.from(last);
    Point at = mesh.from(wall);
    Point after = mesh.to(wall);
    int turn = Turn.of(before, at, after);
    if (turn < 0 || (turn == 0 && at.minus(before).dot(after.minus(at)) < 0)) {
      fan.forEach(side -> bySide[side] = all.size());
      all.add(new Corner(at, before, after, fan.stream().map(mesh::polygonOf).toList()));
    }
  }

  public int size() {
    return all.size();
  }

  Corner get(int corner) {
    return all.get(corner);
  }

  Optional<Corner> at(Point point) {
    int found =
        Collections.binarySearch(
            all,
            new Corner(point, point, point, List.of()),
            Comparator.comparing(Corner::at, Point.IN_ORDER));
    return found < 0 ? Optional.empty() : Optional.of(all.get(found));
  }

  /** The corner at which a side begins, or {@link #NONE}. */
  public int atStartOf(int side) {
    return bySide[side];
  }
}
