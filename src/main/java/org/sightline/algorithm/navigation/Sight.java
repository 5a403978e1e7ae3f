package org.sightline.algorithm.navigation;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;

/**
 * What can be seen from a point of a mesh. The view is followed from polygon to polygon, narrowing
 * at each side, so the work grows with what is in sight and not with the map. A line that grazes
 * corners on both hands is seen only as far as the second, from which it carries on.
 */
final class Sight {
  /** The view between two points, as it enters a polygon by a side. */
  private record Cone(int entry, Point left, Point right) {}

  private final NavMesh mesh;
  private final Corners corners;
  private final Point eye;
  private final @Nullable Point sought;
  private final SortedSet<Integer> seen = new TreeSet<>();
  private final Deque<Cone> cones = new ArrayDeque<>();
  private boolean found;

  /** Looks for corners, and for {@code sought} if given, from an eye inside these polygons. */
  Sight(NavMesh mesh, Corners corners, Point eye, List<Integer> polygons, @Nullable Point sought) {
    this.mesh = mesh;
    this.corners = corners;
    this.eye = eye;
    this.sought = sought;
    for (int polygon : polygons) {
      found |= sought != null && mesh.contains(polygon, sought);
      mesh.sides(polygon)
          .forEach(
              side -> {
                see(side);
                lookThrough(side, mesh.from(side), mesh.to(side));
              });
    }
    while (!cones.isEmpty()) {
      follow(cones.pop());
    }
  }

  private void follow(Cone cone) {
    found |=
        sought != null
            && holds(cone, sought)
            && mesh.contains(mesh.polygonOf(cone.entry()), sought);
    for (int side = mesh.next(cone.entry()); side != cone.entry(); side = mesh.next(side)) {
      Point from = mesh.from(side);
      Point to = mesh.to(side);
      if (corners.atStartOf(side) != Corners.NONE && holds(cone, from)) {
        see(side);
      }
      if (mesh.twin(side) != NavMesh.WALL && Turn.of(eye, from, to) > 0) {
        lookThrough(
            side,
            Turn.of(eye, cone.left(), from) > 0 ? from : cone.left(),
            Turn.of(eye, cone.right(), to) < 0 ? to : cone.right());
      }
    }
  }

  private boolean holds(Cone cone, Point point) {
    return Turn.of(eye, cone.left(), point) >= 0 && Turn.of(eye, cone.right(), point) <= 0;
  }

  private void lookThrough(int side, Point left, Point right) {
    if (mesh.twin(side) != NavMesh.WALL && Turn.of(eye, left, right) > 0) {
      cones.push(new Cone(mesh.twin(side), left, right));
    }
  }

  private void see(int side) {
    if (corners.atStartOf(side) != Corners.NONE) {
      seen.add(corners.atStartOf(side));
    }
  }

  SortedSet<Integer> corners() {
    return seen;
  }

  boolean seesSought() {
    return found;
  }

  /**
   * Whether a point can go straight from one place to another, touching obstacles but not passing
   * between two that touch.
   */
  static boolean isClear(NavMesh mesh, Corners corners, Point from, Point to) {
    Sight sight = new Sight(mesh, corners, from, mesh.polygonsAt(from), to);
    for (Point eye = from; !sight.found; ) {
      Point here = eye;
      Corners.Corner grazed =
          sight.seen.stream()
              .map(corners::get)
              .filter(
                  corner ->
                      Turn.of(from, to, corner.at()) == 0
                          && corner.at().minus(here).dot(to.minus(corner.at())) > 0)
              .min(Comparator.comparingDouble(corner -> corner.at().distanceTo(to)))
              .orElse(null);
      if (grazed == null) {
        return false;
      }
      eye = grazed.at();
      sight = new Sight(mesh, corners, eye, grazed.polygons(), to);
    }
    return true;
  }
}
