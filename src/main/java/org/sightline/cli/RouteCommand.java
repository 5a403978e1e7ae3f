package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.sightline.algorithm.navigation.Route;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.algorithm.routing.Finder;
import org.sightline.algorithm.routing.Router;
import org.sightline.algorithm.routing.Router.Routed;
import org.sightline.algorithm.search.hierarchy.TooManyEntrances;
import org.sightline.algorithm.search.query.Caveats;
import org.sightline.cli.flags.Arguments;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.SearchFlags;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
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
    flags.addTo(command, "over", "algorithm", "heuristic", "landmarks", "cluster", "nearest");
  }

  @Override
  public Integer call() throws BadInput, IOException {
    Scenario scenario = maps.readForRouting(file);
    Pathfind options = flags.optionsOver(Over.GRID);
    flags.requireUse(List.of(options), file);
    Routed routed = route(scenario, options);
    Route route = routed.route();
    if (output.isJson()) {
      output.json(
          file,
          json -> {
            JsonFields.field(json, "found", routed.found());
            JsonFields.field(json, "length", route.points().isEmpty() ? null : route.length());
            JsonFields.field(
                json,
                "points",
                route.points().stream().map(point -> List.of(point.x(), point.y())).toList());
            JsonFields.field(json, "expanded", route.expanded());
          });
    } else {
      describe(routed, options.over(), scenario);
    }
    return ExitStatus.ANSWERED;
  }

  private Routed route(Scenario scenario, Pathfind options) throws BadInput {
    if (!scenario.hasTiles()) {
      throw new BadInput(
          file.toString(), "it has no \"tiles\"; to search its graph, use the search command");
    }
    Router router = new Router(new Terrain(scenario), new Finder());
    Segment way = new Segment(from, to);
    Optional<String> objection = router.objectionTo(way, radius, options);
    if (objection.isPresent()) {
      throw new BadInput(file.toString(), objection.get());
    }
    try {
      return router.route(way, radius, options);
    } catch (TooIntricate | TooManyEntrances refusal) {
      throw new BadInput(file.toString(), String.valueOf(refusal.getMessage()));
    }
  }

  private void describe(Routed routed, Over over, Scenario scenario) {
    Route route = routed.route();
    List<Point> points = route.points();
    String ends = " from " + words(from) + " to " + words(to) + " over " + over.phrase();
    if (!routed.found()) {
      output.line("There is no route" + ends + ".");
    }
    if (!points.isEmpty()) {
      String name =
          routed.found()
              ? "The route" + ends
              : "The way to the nearest reachable point, "
                  + words(points.get(points.size() - 1))
                  + ",";
      output.line(name + " is " + JsonFields.words(route.length()) + " px long:");
      output.line(points.stream().map(RouteCommand::words).collect(Collectors.joining(" ")));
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
      return Arguments.numberFrom(typed, 0, Router.WIDEST_RADIUS);
    }
  }
}
