package org.sightline.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.variables.MapVariables;
import org.sightline.algorithm.search.variables.Variable;
import org.sightline.cli.flags.ProgramFlags;
import org.sightline.cli.flags.PythonFlag;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Source;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.process.CommandProgram;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.PickedCode;
import org.sightline.course.process.Terms;
import org.sightline.course.process.source.SourceFiles;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "watch",
    description = {
      "Opens the window on a pathfinder, to step through its lines with its variables on the map.",
      "The code runs with your rights. With --json no window opens, and one step is described."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class WatchCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The program, in Java or Python.")
  private @Nullable Path file;

  @Option(
      names = "--step",
      paramLabel = "K",
      description =
          "With --json, the step to describe, counted from 1. Default: the last line that the"
              + " search ran.")
  private @Nullable Integer step;

  @Mixin private ProgramFlags flags;
  @Mixin private PythonFlag python;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    String command = flags.command(file != null).orElse("");
    Source source = file == null ? null : new SourceFiles().read(file);
    if (!output.isJson()) {
      if (step != null) {
        throw new BadInput("--step", "it goes with --json");
      }
      return cli.watch(new PickedCode(file, command, flags.wishes(), python.chosen()));
    }
    if (source == null) {
      CommandProgram program = new CommandProgram(command, flags.wishes().rules());
      return describe(
          command, program.fit(), query -> Optional.of(program.fit().watch(program, query)));
    }
    if (source.isBehaviour()) {
      throw new BadInput(
          source.name(),
          "this is a tank's behaviour, and --json describes only a pathfinder's steps");
    }
    try (CompiledCode code =
        new CompiledCode(source, python.python(), Terms.ofAuthor(), flags.wishes())) {
      return describe(String.valueOf(file), code.fit(), code);
    } catch (DoesNotCompile refusal) {
      throw explained(String.valueOf(file), refusal);
    }
  }

  static BadInput explained(String file, DoesNotCompile refusal) {
    return new BadInput(
        file,
        refusal.complaints().stream()
            .map(complaint -> (complaint + "\n" + complaint.code()).strip())
            .collect(Collectors.joining("\n")));
  }

  private int describe(String name, Fit fit, StudentProgram program) throws BadInput, IOException {
    TestCase map = fit.firstSearch();
    StudentSearch search = program.search(map.query()).orElseThrow();
    if (step != null && (step < 1 || step > search.size())) {
      throw new BadInput(
          name, "--step must be from 1 to " + search.size() + ", the number of its steps");
    }
    int shown = (step == null ? search.size() : step) - 1;
    OptionalInt line = search.lineBy(shown);
    List<Variable> variables =
        line.isPresent() ? search.lines().variables(line.getAsInt()) : List.of();
    MapVariables onMap =
        line.isPresent() ? search.lines().onMap(line.getAsInt()) : MapVariables.none();
    output.json(
        name,
        json -> {
          JsonFields.field(json, "steps", search.size());
          JsonFields.field(json, "step", shown + 1);
          ProgramFlags.write(json, fit);
          JsonFields.field(json, "tiles", map.tiles().toString().lines().toList());
          JsonFields.field(json, "start", map.start());
          JsonFields.field(json, "goal", map.goal());
          JsonFields.field(
              json, "line", search.lineOf(shown).isKnown() ? search.lineOf(shown).number() : null);
          JsonFields.field(json, "narration", search.step(shown).narration());
          JsonFields.field(
              json,
              "firstWrongStep",
              search.judgement().flaw() == null ? null : search.firstWrongStep() + 1);
          Map<String, String> values = new LinkedHashMap<>();
          variables.forEach(variable -> values.putIfAbsent(variable.name(), variable.value()));
          write(json, "variables", values, value -> value);
          write(json, "markers", onMap.markers(), cell -> cell);
          write(json, "cells", onMap.layers(), cells -> cells);
          write(
              json,
              "numbers",
              onMap.numbers(),
              numbers ->
                  numbers.entrySet().stream()
                      .map(entry -> List.of(entry.getKey(), entry.getValue()))
                      .toList());
          write(
              json,
              "arrows",
              onMap.arrows(),
              arrows ->
                  arrows.entrySet().stream()
                      .map(entry -> List.of(entry.getKey(), entry.getValue()))
                      .toList());
        });
    return ExitStatus.ANSWERED;
  }

  private static <T> void write(
      JsonGenerator json, String key, Map<String, T> byName, Function<T, Object> written)
      throws IOException {
    json.writeObjectFieldStart(key);
    for (Map.Entry<String, T> entry : byName.entrySet()) {
      JsonFields.field(json, entry.getKey(), written.apply(entry.getValue()));
    }
    json.writeEndObject();
  }
}
