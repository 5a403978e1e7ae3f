package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.SquadFlags;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.Inputs;
import org.sightline.files.ProblemSet;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import org.sightline.world.graph.DrawnGraph;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Writes any readable file as a scenario.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ConvertCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A scenario, a map or a problem set.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.json",
      description = "The scenario to write. One that is already there is replaced.")
  private Path target;

  @Mixin private SquadFlags squad;
  @Mixin private MapFlags maps;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    if (!ScenarioFiles.isScenario(target)) {
      throw new BadInput(target.toString(), "a scenario's name must end in .json");
    }
    Imported imported = imported();
    Scenario scenario = imported.scenario();
    ScenarioFiles.requireReplaceable(target);
    ScenarioFiles.write(scenario, target);
    Tiles tiles = scenario.tiles();
    DrawnGraph graph = scenario.graph();
    if (output.isJson()) {
      output.json(
          file,
          json -> {
            JsonFields.field(json, "output", target.toString());
            JsonFields.field(json, "width", tiles.width());
            JsonFields.field(json, "height", scenario.hasTiles() ? tiles.height() : 0);
            if (graph != null) {
              JsonFields.field(json, "nodes", graph.nodes().size());
              JsonFields.field(json, "edges", graph.edges().size());
            }
            JsonFields.field(json, "remarks", imported.remarks());
          });
    } else {
      output.line(
          "Wrote "
              + target
              + ": "
              + (graph == null
                  ? tiles.width() + " by " + tiles.height() + " tiles"
                  : Wording.count(graph.nodes().size(), "node")
                      + " and "
                      + Wording.count(graph.edges().size(), "edge"))
              + ".");
    }
    return ExitStatus.ANSWERED;
  }

  private Imported imported() throws BadInput {
    if (ProblemSet.isOne(file)) {
      ImportOptions options = ImportOptions.of(squad.options(file));
      return squad.read(file, maps, target).finish(options);
    }
    squad.requireNone(file);
    // A scenario may be converted onto itself, which tidies it.
    return ScenarioFiles.isScenario(file) && Inputs.areOne(target, file)
        ? maps.imported(file)
        : maps.imported(file, target);
  }
}
