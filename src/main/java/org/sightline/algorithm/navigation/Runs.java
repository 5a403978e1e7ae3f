package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/**
 * Tests straight runs from one point of a mesh, by walking along each from polygon to polygon. A
 * run may touch an obstacle, but never passes between two that touch.
 */
final class Runs {
  private static final int NO_SIDE = -1;

  private final NavMesh mesh;
  private final Point from;
  private final List<Integer> first;

  /** The wall that stopped the last run. It often stops the next run too, which saves a walk. */
  private @Nullable Segment lastWall;

  /** Prepares runs from a point, given the polygons that contain the point. */
  Runs(NavMesh mesh, Point from, List<Integer> polygons) {
    this.mesh = mesh;
    this.from = from;
    first = polygons;
  }

  boolean isClearTo(Point to) {
    Segment run = new Segment(from, to);
    if (lastWall != null && isLeftBy(lastWall, run) && lastWall.sideOf(to) < 0) {
      return false;
    }
    Point passed = from;
    List<Integer> polygons = first;
    while (!holds(polygons, to)) {
      int side = exit(polygons, run, passed);
      if (side == NO_SIDE) {
        return false;
      }
      if (run.sideOf(mesh.from(side)) == 0) {
        passed = mesh.from(side);
        polygons = roundStartOf(side);
      } else {
        polygons = List.of(mesh.polygonOf(mesh.twin(side)));
      }
    }
    return true;
  }

  private boolean holds(List<Integer> polygons, Point point) {
    return polygons.stream().anyMatch(polygon -> mesh.contains(polygon, point));
  }

  /** The portal that the run leaves by, or the side that begins at a corner ahead on the run. */
  private int exit(List<Integer> polygons, Segment run, Point passed) {
    for (int polygon : polygons) {
      for (int side = mesh.firstSide(polygon); side < mesh.firstSide(polygon + 1); side++) {
        Point corner = mesh.from(side);
        int hand = run.sideOf(corner);
        if (hand == 0 && corner.minus(passed).dot(run.to().minus(from)) > 0) {
          return side;
        }
        if (hand < 0 && run.sideOf(mesh.to(side)) > 0) {
          if (mesh.twin(side) != NavMesh.WALL) {
            return side;
          }
          lastWall = mesh.segment(side);
        }
      }
    }
    return NO_SIDE;
  }

  /** Whether the line of a run goes out between a side's two ends, which are ahead of its start. */
  private static boolean isLeftBy(Segment side, Segment run) {
    return run.sideOf(side.from()) < 0 && run.sideOf(side.to()) > 0 && side.sideOf(run.from()) > 0;
  }

  /** The polygons that can be reached by going round a side's first corner, either way. */
  private List<Integer> roundStartOf(int start) {
    List<Integer> polygons = new ArrayList<>(List.of(mesh.polygonOf(start)));
    for (int side = mesh.twin(mesh.previous(start));
        side != NavMesh.WALL;
        side = mesh.twin(mesh.previous(side))) {
      if (side == start) {
        return polygons;
      }
      polygons.add(mesh.polygonOf(side));
    }
    for (int twin = mesh.twin(start); twin != NavMesh.WALL; twin = mesh.twin(mesh.next(twin))) {
      polygons.add(mesh.polygonOf(twin));
    }
    return polygons;
  }
}
