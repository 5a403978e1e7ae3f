package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.sightline.algorithm.routing.Finder;
import org.sightline.algorithm.search.hierarchy.TooManyEntrances;
import org.sightline.algorithm.search.query.Comparison;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.QueryFlags;
import org.sightline.cli.flags.SearchFlags;
import org.sightline.files.Imported;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.CellGrid;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "search", description = "Finds a route between two cells, or through a graph.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SearchCommand implements Callable<Integer> {
  private final SearchFlags ownFlags = new SearchFlags();

  @Parameters(paramLabel = "FILE", description = "A scenario, map or graph.")
  private Path file;

  @Mixin private QueryFlags flags;

  @Option(
      names = "--compare",
      split = ",",
      paramLabel = "NAME",
      description = "Runs each of these algorithms, and prints a table of them.")
  private List<Algorithm> compared = new ArrayList<>();

  @Mixin private MapFlags maps;
  @Mixin private Output output;

  @Spec
  void addFlags(CommandSpec command) {
    ownFlags.addTo(command, "nearest", "cluster");
  }

  @Override
  public Integer call() throws BadInput, IOException {
    Imported imported = maps.imported(file);
    Pathfind options = ownFlags.options(flags.options(imported.scenario()));
    Function<Pathfind, SearchReport> search = searchOf(imported, options.nearest());
    List<Algorithm> algorithms = compared.isEmpty() ? List.of(options.algorithm()) : compared;
    for (Algorithm algorithm : algorithms) {
      requireFit(algorithm, flags.isOnGraph(imported.scenario()));
    }
    List<Pathfind> searches = algorithms.stream().map(options::withAlgorithm).toList();
    flags.requireUse(searches, file);
    ownFlags.requireUse(searches, file);
    List<List<String>> rows = new ArrayList<>();
    List<String> caveats = new ArrayList<>();
    List<String> nearest = List.of();
    for (Algorithm algorithm : algorithms) {
      SearchReport report;
      try {
        report = search.apply(options.withAlgorithm(algorithm));
      } catch (TooManyEntrances refusal) {
        throw new BadInput(file.toString(), String.valueOf(refusal.getMessage()));
      }
      if (output.isJson()) {
        output.json(file, report::writeFields);
        continue;
      }
      String caveat = report.caveat();
      if (!caveat.isEmpty()) {
        caveats.add(compared.isEmpty() ? caveat : Settings.spelling(algorithm) + ": " + caveat);
      }
      if (compared.isEmpty()) {
        report.lines().forEach(output::line);
      } else {
        rows.add(report.row());
        nearest = nearest.isEmpty() ? report.linesOnNearest() : nearest;
      }
    }
    TextTable.lines(Comparison.HEADINGS, rows, 1).forEach(output::line);
    nearest.forEach(output::line);
    caveats.forEach(output::line);
    return ExitStatus.ANSWERED;
  }

  private Function<Pathfind, SearchReport> searchOf(Imported imported, boolean nearest)
      throws BadInput {
    Finder finder = new Finder();
    if (flags.isOnGraph(imported.scenario())) {
      return flags.queries(imported, file, true).andThen(query -> SearchReport.of(query, finder));
    }
    CellGrid grid = new CellGrid(imported.scenario());
    QueryFlags.Ends ends = flags.ends(grid, file, true, nearest);
    return options -> SearchReport.of(grid, ends, options, finder);
  }

  private void requireFit(Algorithm algorithm, boolean onGraph) throws BadInput {
    if (onGraph && !algorithm.searchesAnyGraph()) {
      throw new BadInput(file.toString(), algorithm.whyNotOnAGraph());
    }
    if (algorithm == Algorithm.POLYANYA) {
      throw new BadInput(
          file.toString(), "polyanya goes between points and not cells, so use the route command");
    }
  }
}
