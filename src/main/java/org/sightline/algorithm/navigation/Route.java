package org.sightline.algorithm.navigation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Pathfind;

/**
 * The answer to one trip.
 *
 * @param points the route from the start to the goal; empty if there is no route
 */
public record Route(List<Point> points, int expanded) {
  /** Plans a route, or returns nothing if the body has no room at one of the ends. */
  public static Optional<Route> find(
      Network network, Segment way, Pathfind options, Searcher searcher) {
    return network
        .query(new Trip(way.from(), way.to(), 0), options)
        .map(
            query -> {
              SearchResult result = network.search(query, searcher, Recorder.OFF);
              Route whole =
                  new Route(
                          result.found() ? network.route(query, result, Recorder.OFF) : List.of(),
                          result.expanded())
                      .between(way);
              return new Route(network.withoutStandIns(whole.points(), query), whole.expanded());
            });
  }

  /** Returns the route extended to these ends, where other points stood in for them. */
  public Route between(Segment way) {
    return points.isEmpty()
        ? this
        : new Route(
            Stream.of(List.of(way.from()), points, List.of(way.to()))
                .flatMap(List::stream)
                .distinct()
                .toList(),
            expanded);
  }

  /** Returns the length in pixels, which is infinite if there is no route. */
  public double length() {
    return points.isEmpty() ? Double.POSITIVE_INFINITY : Network.lengthOf(points);
  }
}
