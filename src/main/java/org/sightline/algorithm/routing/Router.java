package org.sightline.algorithm.routing;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.navigation.Route;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.algorithm.search.nearest.NearestPlace;
import org.sightline.algorithm.search.nearest.Reach;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.Blocker;
import org.sightline.world.terrain.Obstacles;
import org.sightline.world.terrain.Terrain;

/** Finds routes between points of one map, over any of its graphs. For one thread only. */
public final class Router {
  /**
   * A route to the goal or, if none was {@code found}, the way to the nearest reachable point. The
   * way has no points unless the nearest point was asked for.
   */
  public record Routed(boolean found, Route route) {}

  /** The radius of the widest body that can be routed, in pixels. */
  public static final int WIDEST_RADIUS = 512;

  private final Terrain terrain;
  private final Networks networks;
  private final Finder finder;

  public Router(Terrain terrain, Finder finder) {
    this.terrain = terrain;
    this.finder = finder;
    networks = new Networks(terrain);
  }

  /** Returns why no route can be sought, or nothing if one can. */
  public Optional<String> objectionTo(Segment way, double radius, Pathfind options) {
    Scenario map = terrain.scenario();
    boolean anyGoal = options.nearest() && map.bounds().contains(way.to());
    return options
        .flaw()
        .or(() -> whyNoRoom("start", way.from(), radius))
        .or(() -> anyGoal ? Optional.empty() : whyNoRoom("goal", way.to(), radius))
        .or(
            () ->
                options.over() != Over.GRID
                    ? Optional.empty()
                    : Finder.objectionTo(
                            terrain.grid(radius),
                            map.cellAt(way.from()),
                            map.cellAt(way.to()),
                            anyGoal)
                        .map(why -> "on the grid, " + why));
  }

  /** Returns why a body does not fit at an end. A body of radius 0 may touch an obstacle. */
  private Optional<String> whyNoRoom(String end, Point at, double radius) {
    Obstacles obstacles = terrain.obstacles();
    return obstacles
        .blocker(new Segment(at, at), radius)
        .filter(
            blocker ->
                radius > 0
                    || IntStream.range(0, 72)
                        .noneMatch(turn -> obstacles.fits(at.moved(5 * turn + 1, 1e-6), 0)))
        .map(blocker -> "the " + end + " " + words(at) + " " + whyBlocked(at, radius, blocker));
  }

  private String whyBlocked(Point at, double radius, Blocker blocker) {
    Box map = terrain.scenario().bounds();
    if (!map.contains(at)) {
      return "is off the map, which ends at " + words(map.corners().get(2)) + " px";
    }
    if (radius > 0) {
      return "overlaps " + blocker + " with a radius of " + Narration.precise(radius) + " px";
    }
    return blocker instanceof Blocker.Obstacle obstacle
            && obstacle.id().equals(Blocker.OFF_THE_MESH)
        ? "is off the mesh"
        : "is inside " + blocker;
  }

  private static String words(Point point) {
    return "(" + Narration.precise(point.x()) + ", " + Narration.precise(point.y()) + ")";
  }

  /** Finds the route for a trip to which there is no objection. */
  public Routed route(Segment way, double radius, Pathfind options) throws TooIntricate {
    boolean hasRoom = whyNoRoom("goal", way.to(), radius).isEmpty();
    return options.over() == Over.GRID
        ? onGrid(way, radius, options, hasRoom)
        : offGrid(networks.of(options, radius), way, options, hasRoom);
  }

  private Routed onGrid(Segment way, double radius, Pathfind options, boolean goalHasRoom) {
    Scenario map = terrain.scenario();
    Answer answer = finder.onGrid(terrain.grid(radius), map.cellAt(way.from()), way.to(), options);
    List<Point> centres = answer.way().path().stream().map(map::centreOf).toList();
    boolean found = answer.found() && goalHasRoom;
    Point end = found || centres.isEmpty() ? way.to() : centres.get(centres.size() - 1);
    return new Routed(
        found, new Route(centres, answer.expanded()).between(new Segment(way.from(), end)));
  }

  private Routed offGrid(Network network, Segment way, Pathfind options, boolean goalHasRoom) {
    Route direct = goalHasRoom ? over(network, way, options) : new Route(List.of(), 0);
    if (!direct.points().isEmpty() || !options.nearest()) {
      return new Routed(!direct.points().isEmpty(), direct);
    }
    List<Point> inReach = network.placesInReach(way.from(), way.to());
    Point nearest =
        inReach.isEmpty()
            ? way.from()
            : NearestPlace.choose(Reach.ofPoints(inReach, way.to()), Recorder.OFF).position();
    Route toNearest = over(network, new Segment(way.from(), nearest), options);
    // A body that only just fits may be outside the mesh, and then it stays where it is.
    List<Point> points = toNearest.points().isEmpty() ? List.of(way.from()) : toNearest.points();
    return new Routed(false, new Route(points, direct.expanded() + toNearest.expanded()));
  }

  private Route over(Network network, Segment way, Pathfind options) {
    return Route.find(network, way, options, finder.searcher()).orElse(new Route(List.of(), 0));
  }
}
