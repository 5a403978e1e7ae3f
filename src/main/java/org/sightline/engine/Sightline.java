package org.sightline.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.algorithm.routing.Answer;
import org.sightline.algorithm.routing.Finder;
import org.sightline.algorithm.routing.Router;
import org.sightline.api.Cell;
import org.sightline.api.Point;
import org.sightline.course.process.Interrupts;
import org.sightline.files.ScenarioFiles;
import org.sightline.geometry.Segment;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.topic.Topics;
import org.sightline.world.Agent;
import org.sightline.world.Limits;
import org.sightline.world.Problem;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.TileRows;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Terrain;

/**
 * Sightline's searches and simulation, for other programs. It needs no display. An instance is for
 * one thread. It keeps what it works out from its map, such as landmarks, clusters and meshes, so
 * only the first search that needs one pays for it.
 */
public final class Sightline {

  /**
   * What a search found.
   *
   * @param path the cells from start to goal, or an empty list if there is no route
   * @param cost the route's cost, or infinity if there is no route
   */
  public record Route(List<Cell> path, double cost, int expanded) {}

  /** Where an agent is, in pixels, and its heading in degrees clockwise from east. */
  public record Pose(double x, double y, double heading) {}

  /** Something that happened, with the {@code type} that the {@code run} command gives it. */
  public record Happening(int frame, String agent, String type) {}

  /** How a simulation ended: after how many frames, and with each agent's pose by its id. */
  public record Outcome(int frames, Map<String, Pose> poses, List<Happening> events) {}

  static {
    Interrupts.stopLongLoops();
  }

  private final Terrain terrain;
  private final Finder finder = new Finder();
  private final Router router;
  private @Nullable GraphSearches graphSearches;

  private Sightline(Scenario scenario) {
    terrain = new Terrain(scenario);
    router = new Router(terrain, finder);
  }

  /**
   * Opens a scenario, or any map that Sightline imports with its usual choices.
   *
   * @throws IOException with a message for people that names the file, the place and the cause
   */
  public static Sightline load(Path file) throws IOException {
    try {
      return new Sightline(ScenarioFiles.read(file));
    } catch (BadInput bad) {
      throw new IOException(bad.getMessage(), bad);
    }
  }

  /**
   * Makes a map from rows of tiles: {@code .} is ground, 2 to 9 costly ground and {@code #} a wall.
   * A tile is 32 px wide.
   *
   * @throws IllegalArgumentException with a message that names the row and the cause
   */
  public static Sightline of(String... rows) {
    TileRows tiles = TileRows.ofScenario();
    try {
      for (String row : rows) {
        tiles.add(row, (x, cause) -> new BadInput("the map", cause));
      }
    } catch (BadInput bad) {
      throw new IllegalArgumentException(bad.getMessage(), bad);
    }
    requireSize(rows.length == 0 ? 0 : rows[0].length(), rows.length);
    return new Sightline(Scenario.of(tiles.tiles()));
  }

  /**
   * Makes a map from the cost of entering each tile, by its x and y: 1 to 9, or 0 for a wall.
   *
   * @throws IllegalArgumentException if the size or a cost is out of range
   */
  public static Sightline of(int width, int height, IntBinaryOperator cost) {
    requireSize(width, height);
    Tiles.Editor tiles = Tiles.filled(width, height, Tiles.GROUND).edit();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int given = cost.applyAsInt(x, y);
        if (given < Tiles.WALL || given > Tiles.HIGHEST_COST) {
          throw new IllegalArgumentException(
              new Cell(x, y) + " costs " + given + "; use 1 to 9 for ground, 0 for a wall");
        }
        tiles.set(x, y, given);
      }
    }
    return new Sightline(Scenario.of(tiles.done()));
  }

  /**
   * Makes a graph of the nodes and edges that have been added so far.
   *
   * @throws IllegalArgumentException if the graph is past a limit
   */
  public static Sightline of(GraphBuilder graph) {
    Scenario scenario = Scenario.of(graph.build());
    refuse(ScenarioCheck.firstProblem(scenario).map(Problem::cause));
    return new Sightline(scenario);
  }

  private static void requireSize(int width, int height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > Limits.TILES_A_SIDE) {
      throw new IllegalArgumentException(
          "the map is "
              + width
              + " by "
              + height
              + " tiles, but a side must be from 1 to "
              + Limits.TILES_A_SIDE);
    }
  }

  private static void refuse(Optional<String> objection) {
    if (objection.isPresent()) {
      throw new IllegalArgumentException(objection.get());
    }
  }

  /** Finds the cheapest route with eight moves, by A*. */
  public Route search(Cell start, Cell goal) {
    return search(start, goal, "astar", 8);
  }

  /**
   * Finds a route with 4 or 8 moves. The algorithm is named as in a scenario file.
   *
   * @throws IllegalArgumentException if either end is not open ground, or the name or the moves are
   *     unknown
   */
  public Route search(Cell start, Cell goal, String algorithm, int moves) {
    Way<Cell> way = search(start, goal, Search.by(algorithm).withMoves(moves));
    return new Route(way.path(), way.cost(), way.expanded());
  }

  /**
   * Finds a route between two cells. The goal may be a wall if the nearest place is asked for.
   *
   * @throws IllegalArgumentException if an end is not open ground, the search is not of the grid,
   *     or the clusters of HPA* would pass the limit on their memory
   */
  public Way<Cell> search(Cell start, Cell goal, Search search) {
    Pathfind options = search.options();
    requireTiles();
    if (options.over() != Over.GRID || options.algorithm() == Algorithm.POLYANYA) {
      throw new IllegalArgumentException(
          "this search goes between points and not cells, so call route");
    }
    CellGrid grid = terrain.grid(0);
    boolean anyGoal = options.nearest() && grid.contains(goal);
    for (Cell end : anyGoal ? List.of(start) : List.of(start, goal)) {
      if (!grid.isOpen(end)) {
        throw new IllegalArgumentException(end + " is " + grid.whyClosed(end));
      }
    }
    Answer answer = finder.onGrid(grid, start, goal, options);
    return new Way<>(answer.found(), answer.way().path(), answer.way().cost(), answer.expanded());
  }

  /**
   * Finds a route between two nodes of the graph, by their ids.
   *
   * @throws IllegalArgumentException if there is no such node, or the search needs a grid or a mesh
   */
  public Way<String> search(String start, String goal, Search search) {
    if (graphSearches == null) {
      graphSearches =
          new GraphSearches(
              terrain
                  .graph()
                  .orElseThrow(
                      () ->
                          new IllegalArgumentException(
                              "this is a map with no graph, so search between cells")),
              finder);
    }
    return graphSearches.search(start, goal, search.options());
  }

  /**
   * Finds a route between two points, in pixels, for a round body. Its radius may be 0.
   *
   * @throws IllegalArgumentException if the body has no room at an end, or the map is too intricate
   *     for the graph that the search goes over
   */
  public Way<Point> route(Point start, Point goal, double radius, Search search) {
    requireTiles();
    if (!(radius >= 0 && radius <= Router.WIDEST_RADIUS)) {
      throw new IllegalArgumentException(
          "the radius is " + radius + ", but must be from 0 to " + Router.WIDEST_RADIUS);
    }
    Segment way = new Segment(inCore(start), inCore(goal));
    refuse(router.objectionTo(way, radius, search.options()));
    try {
      Router.Routed routed = router.route(way, radius, search.options());
      return new Way<>(
          routed.found(),
          routed.route().points().stream().map(at -> new Point(at.x(), at.y())).toList(),
          routed.route().length(),
          routed.route().expanded());
    } catch (TooIntricate refusal) {
      throw new IllegalArgumentException(refusal.getMessage(), refusal);
    }
  }

  private static org.sightline.geometry.Point inCore(Point point) {
    return new org.sightline.geometry.Point(point.x(), point.y());
  }

  private void requireTiles() {
    if (!terrain.scenario().hasTiles()) {
      throw new IllegalArgumentException(
          "this is a graph with no map, so search between nodes' ids");
    }
  }

  /**
   * Simulates from the start, at 60 frames a second, until nothing more can happen or for this many
   * frames.
   */
  public Outcome run(int mostFrames) {
    Scenario scenario = terrain.scenario();
    List<Happening> events = new ArrayList<>();
    World last =
        Topics.ALL
            .simulator(scenario)
            .run(
                mostFrames,
                world ->
                    world
                        .events()
                        .forEach(
                            event ->
                                events.add(
                                    new Happening(
                                        event.frame(),
                                        event.agent(),
                                        Settings.spelling(event.type())))));
    Map<String, Pose> poses = new LinkedHashMap<>();
    Iterator<Body> bodies = last.bodies().iterator();
    for (Agent agent : scenario.agents()) {
      Body body = bodies.next();
      poses.put(agent.id(), new Pose(body.at().x(), body.at().y(), body.heading()));
    }
    return new Outcome(last.frame(), Collections.unmodifiableMap(poses), List.copyOf(events));
  }
}
