package org.sightline.algorithm.navigation;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Pathfind;

/** A graph that has been made of a map, for a body of one size. Immutable. */
public sealed interface Network permits Waypoints, VisibilityGraph, PortalGraph, BareMesh {
  PointGraph graph();

  /** Returns the steps in which the graph was built. */
  FrameTrace construction();

  /** Joins a trip's ends to the graph. Empty if the body has no room at one of them. */
  Optional<PointQuery> query(Trip trip, Pathfind options);

  /**
   * Returns the places that a body at {@code start} can reach, and to each of which a route is
   * found. On a mesh, which a visibility graph has too, these are each polygon's point nearest the
   * goal. On waypoints they are the nodes. Empty if the body has no room at the start.
   */
  List<Point> placesInReach(Point start, Point goal);

  /** Returns what was built for the map, before any trip. */
  Beforehand beforehand();

  /** Searches for a path between a query's ends. If the recorder is on, it gets every step. */
  default SearchResult search(PointQuery query, Searcher searcher, Recorder recorder) {
    return searcher.search(query, recorder);
  }

  /** Returns where a place of a path that has been found lies. */
  default Point pointOf(Place place, PointQuery query) {
    return query.at(place);
  }

  /** The points to drive by, for a path that the query's search has found. */
  default List<Point> route(PointQuery query, SearchResult found, Recorder recorder) {
    return found.places().stream().map(place -> pointOf(place, query)).distinct().toList();
  }

  /**
   * Drops the points that stood in for a trip's ends from a route, where the body can pass them.
   */
  default List<Point> withoutStandIns(List<Point> route, PointQuery query) {
    return route;
  }

  static double lengthOf(List<Point> route) {
    double length = 0;
    for (int i = 1; i < route.size(); i++) {
      length += route.get(i - 1).distanceTo(route.get(i));
    }
    return length;
  }
}
