package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.algorithm.mapf.Instance;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.algorithm.mapf.solve.Impossibility;
import org.sightline.algorithm.mapf.solve.MapfSolver;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.algorithm.mapf.solve.Solution.Ending;
import org.sightline.api.Cell;
import org.sightline.cli.flags.Arguments;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.SquadFlags;
import org.sightline.files.squad.SquadOptions;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "mapf",
    description =
        "Plans the first problems of a Moving AI set together, so that no two agents collide.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class MapfCommand implements Callable<Integer> {
  private static final int MOST_LISTED = 20;
  private static final int MOST_SECONDS = 1_000_000;

  /** A planner's count of its memory is rough, and the garbage collector needs room too. */
  private static final double SHARE_OF_FREE_HEAP = 0.5;

  @Parameters(paramLabel = "FILE.scen", description = "The problem set.")
  private Path file;

  @Mixin private SquadFlags flags;

  @Option(
      names = "--seconds",
      order = 20,
      paramLabel = "N",
      converter = Seconds.class,
      description = "How long the planner may run before it gives up. Default: 30.")
  private double seconds = 30;

  @Mixin private MapFlags maps;
  @Mixin private Output output;

  static final class Seconds implements ITypeConverter<Double> {
    @Override
    public Double convert(String typed) {
      return Arguments.numberFrom(typed, 0, MOST_SECONDS);
    }
  }

  @Override
  public Integer call() throws BadInput, IOException {
    SquadOptions squad = flags.options(file);
    Instance instance = flags.read(file, maps).instance(squad.agents());
    Solution solution = solve(instance, squad.settings());
    MapfAlgorithm algorithm = squad.settings().algorithm();
    if (output.isJson()) {
      writeJson(instance, algorithm, solution);
    } else if (solution.found()) {
      describePlan(instance, algorithm, solution);
    } else if (solution.ending() == Ending.IMPOSSIBLE) {
      output.line("There is no plan: " + solution.reason() + ".");
    } else {
      output.line("No plan was found, though one may exist: " + solution.reason() + ".");
      output.line("No plan has a sum of costs below " + solution.lowerBound() + ".");
      if (solution.expanded() > 0) {
        output.line(work(algorithm, solution));
      }
      if (algorithm != MapfAlgorithm.LACAM) {
        output.line("--algorithm lacam finds a plan far more often, though not the optimal one.");
      }
    }
    return ExitStatus.ANSWERED;
  }

  private Solution solve(Instance instance, Cooperate settings) {
    long began = System.nanoTime();
    BooleanSupplier isOutOfTime = () -> (System.nanoTime() - began) / 1e9 > seconds;
    Runtime heap = Runtime.getRuntime();
    long free = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
    long bytes = (long) (SHARE_OF_FREE_HEAP * free);
    try {
      return Impossibility.proof(instance, bytes, isOutOfTime)
          .map(reason -> new Solution(Ending.IMPOSSIBLE, List.of(), 0, 0, reason))
          .orElseGet(
              () ->
                  MapfSolver.solve(
                      instance, settings, new Budget(Long.MAX_VALUE, bytes, isOutOfTime)));
    } catch (OutOfMemoryError undercounted) {
      // All that the planner knew is lost with it, but no agent beats its Manhattan distance.

      return new Solution(
          Ending.GAVE_UP,
          List.of(),
          instance.roughBound(0),
          0,
          settings.algorithm().phrase() + " ran out of memory");
    }
  }

  private void writeJson(Instance instance, MapfAlgorithm algorithm, Solution solution)
      throws IOException {
    boolean found = solution.found();
    boolean impossible = solution.ending() == Ending.IMPOSSIBLE;
    output.json(
        file,
        json -> {
          JsonFields.field(json, "found", found);
          JsonFields.field(json, "sumOfCosts", found ? solution.sumOfCosts() : null);
          JsonFields.field(json, "makespan", found ? solution.makespan() : null);
          JsonFields.field(json, "lowerBound", impossible ? null : solution.lowerBound());
          JsonFields.field(json, "impossible", impossible);
          JsonFields.field(json, "reason", found ? null : solution.reason());
          JsonFields.field(json, "algorithm", algorithm);
          JsonFields.field(json, "expanded", solution.expanded());
          JsonFields.field(
              json, "paths", solution.paths().stream().map(path -> path.cells(instance.floor())));
        });
  }

  private void describePlan(Instance instance, MapfAlgorithm algorithm, Solution solution) {
    List<TimedPath> paths = solution.paths();
    boolean optimal =
        algorithm == MapfAlgorithm.CBS || solution.sumOfCosts() == solution.lowerBound();
    output.line(
        "The plan for %s has a sum of costs of %s, which %s, and a makespan of %s."
            .formatted(
                Wording.count(paths.size(), "agent"),
                solution.sumOfCosts(),
                optimal ? "is optimal" : "may not be optimal",
                solution.makespan()));
    output.line("If each agent were alone, the sum would be " + solution.lowerBound() + ".");
    output.line(work(algorithm, solution));
    for (int agent = 0; agent < Math.min(paths.size(), MOST_LISTED); agent++) {
      TimedPath path = paths.get(agent);
      output.line(
          "  %s, cost %s: %s"
              .formatted(
                  instance.agents().get(agent).name(),
                  path.cost(),
                  path.cells(instance.floor()).stream()
                      .map(Cell::toString)
                      .collect(Collectors.joining(" "))));
    }
    if (paths.size() > MOST_LISTED) {
      output.line("  and " + (paths.size() - MOST_LISTED) + " more; --json gives every path");
    }
  }

  private static String work(MapfAlgorithm algorithm, Solution solution) {
    long count = solution.expanded();
    return StringUtils.capitalize(algorithm.phrase())
        + switch (algorithm) {
          case COOPERATIVE -> " planned " + Wording.count(count, "agent") + ".";
          case CBS -> " expanded " + Wording.count(count, "constraint node") + ".";
          case LACAM -> " reached " + Wording.count(count, "configuration") + ".";
        };
  }
}
