package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.SearchFlags;
import org.sightline.files.ProblemSet;
import org.sightline.files.ProblemSet.Entry;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import org.sightline.world.setting.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "scen",
    description =
        "Solves a Moving AI problem set and compares with its published lengths. A set for a mesh"
            + " is solved over visibility.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ScenCommand implements Callable<Integer> {
  private static final int MOST_LISTED = 20;

  private final SearchFlags flags = new SearchFlags();

  @Parameters(arity = "1..*", paramLabel = "FILE.scen", description = "The problem sets.")
  private List<Path> files;

  @Option(
      names = "--map",
      paramLabel = "FILE",
      description = "The map to search. Default: the one that the problems name.")
  private @Nullable Path map;

  @Mixin private MapFlags maps;
  @Mixin private Output output;

  @Spec
  void addFlags(CommandSpec command) {
    flags.addTo(command, "over", "algorithm", "heuristic", "landmarks", "cluster");
  }

  @Override
  public Integer call() throws IOException {
    return output.forEach(files, this::compare);
  }

  private int compare(Path file) throws BadInput, IOException {
    ProblemSet set = ProblemSet.read(file);
    set.requireLengths();
    Pathfind options =
        flags.optionsOver(set.entries().get(0).isOnMesh() ? Over.VISIBILITY : Over.GRID);
    Optional<String> flaw = flaw(set, options);
    if (flaw.isPresent()) {
      throw new BadInput(file.toString(), flaw.get());
    }
    flags.requireUse(List.of(options), file);
    ProblemSolver solver = new ProblemSolver(set, options, maps);
    double[] costs = solver.costs(map);
    int[] differing =
        IntStream.range(0, costs.length)
            .filter(i -> !set.entries().get(i).matches(costs[i]))
            .toArray();
    int matching = costs.length - differing.length;
    if (output.isJson()) {
      output.json(
          file,
          json -> {
            JsonFields.field(json, "problems", costs.length);
            JsonFields.field(json, "matching", matching);
            JsonFields.field(json, "costs", Arrays.stream(costs).boxed().toList());
            JsonFields.field(json, "expanded", solver.expanded());
          });
    } else {
      output.line(file + ": " + matching + " of " + costs.length + " published lengths match.");
      if ((options.over() != Over.GRID || options.algorithm() == Algorithm.HPA)
          && differing.length > 0) {
        ratio(set, costs).ifPresent(output::line);
      }
      IntStream.of(differing)
          .limit(MOST_LISTED)
          .forEach(
              i ->
                  output.line(
                      difference(set.entries().get(i), costs[i])
                          + solver
                              .objectionTo(set.entries().get(i))
                              .map(why -> "; " + why)
                              .orElse("")));
      if (differing.length > MOST_LISTED) {
        output.line("  and " + (differing.length - MOST_LISTED) + " more; --json gives every cost");
      }
    }
    return differing.length == 0 ? ExitStatus.ANSWERED : ExitStatus.FOUND_WRONG;
  }

  private static Optional<String> flaw(ProblemSet set, Pathfind options) {
    if (options.over() == Over.WAYPOINTS) {
      return Optional.of("a problem set has no waypoints");
    }
    return set.entries().get(0).isOnMesh() && options.algorithm().needsGrid()
        ? Optional.of(
            Settings.spelling(options.algorithm())
                + " needs the grid, and these problems are on a mesh")
        : options.flaw();
  }

  private static Optional<String> ratio(ProblemSet set, double[] costs) {
    return IntStream.range(0, costs.length)
        .mapToDouble(i -> costs[i] / set.entries().get(i).length().doubleValue())
        .filter(Double::isFinite)
        .average()
        .stream()
        .mapToObj(
            mean ->
                "  On average, a route is "
                    + JsonFields.rounded(mean, 4)
                    + " times its published length.")
        .findFirst();
  }

  private static String difference(Entry entry, double cost) {
    String ends =
        entry.isOnMesh()
            ? RouteCommand.words(entry.way().from()) + " to " + RouteCommand.words(entry.way().to())
            : entry.start() + " to " + entry.goal();
    String found = Double.isFinite(cost) ? "costs " + JsonFields.rounded(cost, 8) : "has no route";
    return "  line %s: %s %s, but %s is published"
        .formatted(entry.line(), ends, found, entry.length().toPlainString());
  }
}
