package org.sightline.algorithm.navigation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/**
 * Finds the points of a mesh between which a trip is planned. These are the trip's own ends, except
 * that an end too near an obstacle is replaced by the nearest point with a clear run to it.
 */
final class MeshEnds {
  private static final double NUDGE = 1e-6;

  private final NavMesh mesh;
  private final Clearance clearance;

  /** Each polygon's region. A body can drive between two polygons of the same region. */
  private final int[] regions;

  MeshEnds(NavMesh mesh, Clearance clearance) {
    this.mesh = mesh;
    this.clearance = clearance;
    regions = new int[mesh.polygonCount()];
    for (int first = 0; first < regions.length; first++) {
      for (Deque<Integer> todo = new ArrayDeque<>(List.of(first)); !todo.isEmpty(); ) {
        int polygon = todo.pop();
        if (regions[polygon] == 0) {
          regions[polygon] = first + 1;
          mesh.sides(polygon)
              .map(mesh::twin)
              .filter(twin -> twin != NavMesh.WALL)
              .forEach(twin -> todo.push(mesh.polygonOf(twin)));
        }
      }
    }
  }

  /** Returns the start and the goal on the mesh, or nothing if either is too far from the mesh. */
  Optional<Segment> of(Trip trip) {
    if (areJoined(mesh.polygonsAt(trip.from()), mesh.polygonsAt(trip.to()))) {
      return Optional.of(new Segment(trip.from(), trip.to()));
    }
    Point start = startNear(trip.from()).orElse(null);
    if (start == null) {
      return Optional.empty();
    }
    Set<Integer> own = regionsAt(start);
    Predicate<Point> connected = point -> !Collections.disjoint(own, regionsAt(point));
    if (connected.test(trip.to())) {
      return Optional.of(new Segment(start, trip.to()));
    }
    // A wide tank may be able to touch its target from this side of a narrow gap.
    List<Point> goals =
        near(trip.to(), clearance.reach() + trip.within())
            .filter(point -> point.equals(trip.to()) || clearance.canFinish(point, trip))
            .toList();
    return goals.stream()
        .filter(connected)
        .findFirst()
        .or(() -> goals.stream().findFirst())
        .map(goal -> new Segment(start, goal));
  }

  private Optional<Point> startNear(Point from) {
    return near(from, clearance.reach())
        .filter(point -> point.equals(from) || clearance.isClear(from, point))
        .findFirst();
  }

  /** Returns the point nearest the goal of each polygon that can be reached from the start. */
  List<Point> placesInReach(Point start, Point goal) {
    Set<Integer> own = startNear(start).map(this::regionsAt).orElse(Set.of());
    List<Point> places = new ArrayList<>();
    for (int polygon = 0; polygon < regions.length; polygon++) {
      if (own.contains(regions[polygon])) {
        Point place = mesh.contains(polygon, goal) ? goal : nearest(polygon, goal);
        if (mesh.contains(polygon, place)) {
          places.add(place);
        }
      }
    }
    return places;
  }

  /**
   * Whether the mesh connects two points, and the body fits along the straight line between them.
   * The line may clip a grown obstacle, which is a little larger than it need be.
   */
  boolean haveClearRun(Segment way) {
    return clearance.isClear(way.from(), way.to())
        && areJoined(mesh.polygonsAt(way.from()), mesh.polygonsAt(way.to()));
  }

  /** Leaves out a point that stood in for one of a route's ends, if the body can drive past it. */
  List<Point> withoutStandIns(List<Point> route, PointQuery planned) {
    List<Point> kept = new ArrayList<>(route);
    if (kept.size() > 2 && clearance.isClear(kept.get(0), kept.get(kept.size() - 1))) {
      return List.of(kept.get(0), kept.get(kept.size() - 1));
    }
    for (Point standIn : List.of(planned.from().at(), planned.to().at())) {
      int at = kept.indexOf(standIn);
      if (at > 0 && at < kept.size() - 1 && clearance.isClear(kept.get(at - 1), kept.get(at + 1))) {
        kept.remove(at);
      }
    }
    return kept;
  }

  /** Whether portals lead from one of these polygons to one of those. */
  boolean areJoined(List<Integer> these, List<Integer> those) {
    for (int one : these) {
      for (int other : those) {
        if (regions[one] == regions[other]) {
          return true;
        }
      }
    }
    return false;
  }

  private Set<Integer> regionsAt(Point point) {
    return mesh.polygonsAt(point).stream()
        .map(polygon -> regions[polygon])
        .collect(Collectors.toSet());
  }

  /** Returns the nearest point of each polygon within reach, nearest first. */
  private Stream<Point> near(Point point, double reach) {
    Stream<Point> itself = mesh.polygonsAt(point).stream().limit(1).map(any -> point);
    return Stream.concat(
        itself,
        Stream.of(reach)
            .flatMap(
                far ->
                    mesh.polygonsNear(Box.around(point, far))
                        .mapToObj(polygon -> nearest(polygon, point))
                        .filter(
                            near ->
                                near.distanceTo(point) <= far && !mesh.polygonsAt(near).isEmpty())
                        .sorted(Comparator.comparingDouble(point::distanceTo))));
  }

  private Point nearest(int polygon, Point point) {
    Point onSide =
        mesh.sides(polygon)
            .mapToObj(side -> mesh.segment(side).nearestTo(point))
            .min(Comparator.comparingDouble(point::distanceTo))
            .orElseThrow();
    List<Point> corners = mesh.corners(polygon);
    Point centre = corners.stream().reduce(Point::plus).orElseThrow().times(1.0 / corners.size());
    return mesh.contains(polygon, onSide) ? onSide : onSide.toward(centre, NUDGE);
  }
}
