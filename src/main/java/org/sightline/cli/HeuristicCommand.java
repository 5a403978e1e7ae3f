package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.QueryFlags;
import org.sightline.files.Imported;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "heuristic",
    description = "Says whether a heuristic is admissible and consistent, and where it is not.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class HeuristicCommand implements Callable<Integer> {
  private static final int MOST_LISTED = 20;

  @Parameters(paramLabel = "FILE", description = "A scenario, map or graph.")
  private Path file;

  @Mixin private QueryFlags flags;
  @Mixin private MapFlags maps;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    Imported imported = maps.imported(file);
    Scenario scenario = imported.scenario();
    HeuristicReport report =
        HeuristicReport.of(flags.queries(imported, file, false).apply(flags.options(scenario)));
    if (output.isJson()) {
      output.json(
          file,
          json -> {
            JsonFields.field(json, "admissible", report.isAdmissible());
            JsonFields.field(json, "consistent", report.isConsistent());
            JsonFields.field(json, "overestimates", report.overestimated());
            JsonFields.field(
                json,
                "inconsistent",
                report.inconsistencies().map(edge -> List.of(edge.from(), edge.to())));
          });
    } else {
      list(
          report.onAdmissibility(),
          report.explained().stream().map(HeuristicReport.Overestimate::inequality),
          report.overestimateCount());
      list(
          report.onConsistency(),
          report.inconsistencies().map(HeuristicReport.Inconsistency::inequality),
          report.inconsistencyCount());
    }
    return ExitStatus.ANSWERED;
  }

  private void list(String verdict, Stream<String> faults, long count) {
    output.line(verdict);
    faults.limit(MOST_LISTED).forEach(fault -> output.line("  " + fault));
    if (count > MOST_LISTED) {
      output.line("  and " + (count - MOST_LISTED) + " more");
    }
  }
}
