package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.navigation.Route;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.algorithm.search.query.Caveats;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.cli.flags.Arguments;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.QueryFlags;
import org.sightline.cli.flags.SearchFlags;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import org.sightline.world.terrain.Blocker;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Terrain;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "route",
    description = "Finds a route between two points, over any graph that a map can be turned into.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RouteCommand implements Callable<Integer> {
  private final SearchFlags flags = new SearchFlags();

  @Parameters(paramLabel = "FILE", description = "A scenario or a map.")
  private Path file;

  @Option(
      names = "--from",
      required = true,
      paramLabel = "X,Y",
      description = "The start, in pixels from the top left.")
  private Point from;

  @Option(names = "--to", required = true, paramLabel = "X,Y", description = "The goal, in pixels.")
  private Point to;

  @Option(
      names = "--radius",
      paramLabel = "R",
      converter = Radius.class,
      description = "Of the body that is to fit, in pixels. Default: 0, a point.")
  private double radius;

  @Mixin private MapFlags maps;
  @Mixin private Output output;

  @Spec
  void addFlags(CommandSpec command) {
    flags.addTo(command, "over", "algorithm");
  }

  @Override
  public Integer call() throws BadInput, IOException {
    Scenario scenario = maps.readForRouting(file);
    Pathfind options = flags.options(Pathfind.DEFAULTS);
    Optional<String> flaw =
        scenario.hasTiles()
            ? options.flaw()
            : Optional.of("it has no \"tiles\"; to search its graph, use the search command");
    if (flaw.isPresent()) {
      throw new BadInput(file.toString(), flaw.get());
    }
    Terrain terrain = new Terrain(scenario);
    requireRoom(terrain, "start", from);
    requireRoom(terrain, "goal", to);
    Route route =
        options.over() == Over.GRID ? onGrid(terrain, options) : offGrid(terrain, options);
    if (output.isJson()) {
      output.json(
          file,
          json -> {
            JsonFields.field(json, "found", !route.points().isEmpty());
            JsonFields.field(json, "length", route.points().isEmpty() ? null : route.length());
            JsonFields.field(
                json,
                "points",
                route.points().stream().map(point -> List.of(point.x(), point.y())).toList());
            JsonFields.field(json, "expanded", route.expanded());
          });
    } else {
      describe(route, options.over(), scenario);
    }
    return ExitStatus.ANSWERED;
  }

  /** Refuses an end where the body does not fit. A body of radius 0 may touch an obstacle. */
  private void requireRoom(Terrain terrain, String end, Point at) throws BadInput {
    Optional<Blocker> blocker = terrain.obstacles().blocker(new Segment(at, at), radius);
    if (blocker.isPresent()
        && (radius > 0
            || IntStream.range(0, 72)
                .noneMatch(turn -> terrain.obstacles().fits(at.moved(5 * turn + 1, 1e-6), 0)))) {
      throw new BadInput(
          file.toString(),
          "the "
              + end
              + " "
              + words(at)
              + " "
              + whyBlocked(terrain.scenario().bounds(), at, blocker.get()));
    }
  }

  private String whyBlocked(Box map, Point at, Blocker blocker) {
    if (!map.contains(at)) {
      return "is off the map, which ends at " + words(map.corners().get(2)) + " px";
    }
    if (radius > 0) {
      return "overlaps " + blocker + " with a radius of " + JsonFields.words(radius) + " px";
    }
    return blocker instanceof Blocker.Obstacle obstacle
            && obstacle.id().equals(Blocker.OFF_THE_MESH)
        ? "is off the mesh"
        : "is inside " + blocker;
  }

  private Route onGrid(Terrain terrain, Pathfind options) throws BadInput {
    Scenario map = terrain.scenario();
    CellGrid grid = terrain.grid(radius);
    Optional<String> objection = QueryFlags.objectionTo(grid, map.cellAt(from), map.cellAt(to));
    if (objection.isPresent()) {
      throw new BadInput(file.toString(), "on the grid, " + objection.get());
    }
    SearchResult result = new Searcher().search(grid, map.cellAt(from), map.cellAt(to), options);
    return new Route(result.path().stream().map(map::centreOf).toList(), result.expanded())
        .between(new Segment(from, to));
  }

  private Route offGrid(Terrain terrain, Pathfind options) throws BadInput {
    try {
      return Route.find(
              new Networks(terrain).of(options.over(), radius),
              new Segment(from, to),
              options,
              new Searcher())
          .orElse(new Route(List.of(), 0));
    } catch (TooIntricate refusal) {
      throw new BadInput(file.toString(), String.valueOf(refusal.getMessage()));
    }
  }

  private void describe(Route route, Over over, Scenario scenario) {
    String ends = " from " + words(from) + " to " + words(to) + " over " + over.phrase();
    if (route.points().isEmpty()) {
      output.line("There is no route" + ends + ".");
    } else {
      output.line("The route" + ends + " is " + JsonFields.words(route.length()) + " px long:");
      output.line(
          route.points().stream().map(RouteCommand::words).collect(Collectors.joining(" ")));
    }
    output.line(
        "Expanded " + Wording.count(route.expanded(), over == Over.GRID ? "cell" : "node") + ".");
    if (!over.heedsCostlyGround()) {
      Caveats.of(Pathfind.DEFAULTS.withOver(over), scenario.tiles().hasCostlyGround())
          .ifPresent(output::line);
    }
  }

  static String words(Point point) {
    return "(" + JsonFields.words(point.x()) + ", " + JsonFields.words(point.y()) + ")";
  }

  static final class Radius implements ITypeConverter<Double> {
    @Override
    public Double convert(String typed) {
      return Arguments.numberFrom(typed, 0, 512);
    }
  }
}
