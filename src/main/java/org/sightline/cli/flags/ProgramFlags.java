package org.sightline.cli.flags;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.world.format.JsonFields;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that say what to call in a learner's program, and by which rules to judge it. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ProgramFlags {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--command",
      paramLabel = "COMMAND",
      description =
          "A pathfinder in any language, which reads a map and prints a path. It runs with your"
              + " rights, in place of a FILE.")
  private @Nullable String command;

  @Option(
      names = "--function",
      paramLabel = "NAME",
      description = "The function to call, if the file has several. Default: the likeliest.")
  private String function = "";

  @Option(
      names = "--moves",
      paramLabel = "N",
      description =
          "Judges it with 4 or 8 moves. Each rule that is not given is the program's own.")
  private @Nullable Integer moves;

  @Option(
      names = "--cut-corners",
      negatable = true,
      description = "Whether a diagonal move may pass the corner of a wall.")
  private @Nullable Boolean cutsCorners;

  @Option(
      names = "--diagonal",
      paramLabel = "COST",
      description = "The cost of a diagonal move: 1, or 1.414 for √2.")
  private @Nullable String diagonal;

  @Option(names = "--costs", negatable = true, description = "Whether the maps have costly ground.")
  private @Nullable Boolean costs;

  /** Returns the command, and refuses it unless it is given in place of files. */
  public Optional<String> command(boolean hasFiles) {
    if (command == null ? !hasFiles : hasFiles || !function.isEmpty() || command.isBlank()) {
      throw new ParameterException(
          spec.commandLine(),
          command == null
              ? "Missing required parameter: 'FILE'"
              : "--command takes a command, and goes with no FILE and no --function");
    }
    return Optional.ofNullable(command);
  }

  public Prober.Wishes wishes() {
    if (moves != null && moves != 4 && moves != 8) {
      throw new ParameterException(spec.commandLine(), "--moves must be 4 or 8");
    }
    Double length =
        diagonal == null
            ? null
            : ChosenRules.diagonalOf(NumberUtils.toDouble(diagonal.replace(',', '.')))
                .orElseThrow(
                    () ->
                        new ParameterException(
                            spec.commandLine(), "--diagonal must be 1, or 1.414 for √2"));
    return new Prober.Wishes(new ChosenRules(moves, cutsCorners, length, costs), function);
  }

  /** Writes what was called and by which rules it was judged. */
  public static void write(JsonGenerator json, Fit fit) throws IOException {
    Rules rules = fit.rules(8);
    JsonFields.field(json, "function", fit.calling().function());
    json.writeObjectFieldStart("rules");
    JsonFields.field(json, "moves", rules.moves());
    JsonFields.field(json, "cutsCorners", rules.cutsCorners());
    JsonFields.field(json, "diagonal", ChosenRules.written(rules.diagonal()));
    JsonFields.field(json, "costs", rules.costs());
    json.writeEndObject();
    JsonFields.field(json, "notes", fit.notes());
  }
}
