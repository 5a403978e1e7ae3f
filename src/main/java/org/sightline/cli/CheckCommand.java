package org.sightline.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.cli.flags.ProgramFlags;
import org.sightline.cli.flags.PythonFlag;
import org.sightline.course.check.Checker;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Report;
import org.sightline.course.check.SearchFailure;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.marking.ClassReport;
import org.sightline.course.marking.FileChecking;
import org.sightline.course.process.CommandProgram;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Confined;
import org.sightline.course.process.Python;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import org.sightline.world.format.NamedValues;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "check",
    description = {
      "Tests students' pathfinders or behaviours, and says what is likely to be wrong.",
      "Their code is confined: it can reach only its own files."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..*",
      paramLabel = "FILE",
      description = "The files, in Java or Python, or folders of them.")
  private List<Path> named = List.of();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FOLDER",
      description = "Writes marks.csv, report.html and each failure as a scenario there.")
  private @Nullable Path folder;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Picks a challenge's maps, or the 100 of a pathfinder's that vary. Default:"
              + " ${DEFAULT-VALUE}.")
  private Integer seed = Checker.USUAL_SEED;

  @Option(
      names = "--challenge",
      converter = ChallengeName.class,
      paramLabel = "NAME",
      description = "Tests a tank's behaviour: follow-path, go-round or go-anywhere.")
  private @Nullable Challenge challenge;

  @Mixin private ProgramFlags flags;
  @Mixin private PythonFlag python;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    Optional<String> command = flags.command(!named.isEmpty());
    if (challenge != null && (command.isPresent() || !flags.wishes().equals(Prober.Wishes.NONE))) {
      throw new BadInput(
          "--challenge", "it tests a behaviour, so it goes with none of a pathfinder's flags");
    }
    if (command.isPresent()) {
      return check(command.get());
    }
    FileChecking.Found found = FileChecking.filesIn(named);
    found
        .passedOver()
        .forEach((file, why) -> output.remark("Passed over " + file + ": " + why + "."));
    Python runner = python.python();
    try (ClassReport written =
        folder == null ? null : new ClassReport(found, seed, Confined.sentence(runner), folder)) {
      return check(found.files(), runner, written);
    }
  }

  private int check(List<Path> files, Python runner, @Nullable ClassReport written)
      throws BadInput, IOException {
    AtomicInteger done = new AtomicInteger();
    Prober.Wishes wishes = flags.wishes();
    List<FileChecking.Mark> marks =
        FileChecking.mark(
            files,
            source ->
                challenge == null
                    ? CompiledCode.check(source, runner, seed, wishes)
                    : CompiledCode.check(source, runner, seed, challenge),
            mark -> {
              if (written != null) {
                written.add(mark);
              }
              Report report = mark.report();
              String count =
                  files.size() > 1 ? "[" + done.incrementAndGet() + "/" + files.size() + "] " : "";
              if (report == null) {
                output.refusal(mark.file(), mark.error(), files.size() > 1);
              } else if (output.isJson()) {
                output.json(mark.file(), json -> write(json, report));
              } else {
                output.line(count + mark.file() + ": " + report.summary());
                describe(report, files.size() == 1);
              }
            });

    if (written != null) {
      written.finish().forEach(output::remark);
    }
    int status = marks.stream().mapToInt(CheckCommand::statusOf).max().orElseThrow();
    if (!output.isJson()
        && (folder != null || files.size() > 1 || status == ExitStatus.FOUND_WRONG)) {
      output.line(
          ClassReport.tally(marks)
              + (folder == null
                  ? ". --output FOLDER saves a report, and each failure as a scenario."
                  : ". See " + folder.resolve(ClassReport.PAGE) + "."));
    }
    return status;
  }

  private int check(String command) throws BadInput, IOException {
    CommandProgram program = new CommandProgram(command, flags.wishes().rules());
    Report report = Checker.check(program.fit(), program, seed, share -> {});
    FileChecking.Mark mark = new FileChecking.Mark(Path.of("command"), report, "");
    if (folder != null) {
      try (ClassReport written =
          new ClassReport(
              new FileChecking.Found(List.of(mark.file()), Map.of()),
              seed,
              "The command ran with your rights.",
              folder)) {
        written.add(mark);
        written.finish().forEach(output::remark);
      }
    }
    if (output.isJson()) {
      output.json(command, json -> write(json, report));
    } else {
      output.line(command + ": " + report.summary());
      describe(report, true);
    }
    return statusOf(mark);
  }

  private static int statusOf(FileChecking.Mark mark) {
    Report report = mark.report();
    if (report == null) {
      return ExitStatus.BAD_INPUT;
    }
    return report.verdict() == Report.Verdict.CORRECT
        ? ExitStatus.ANSWERED
        : ExitStatus.FOUND_WRONG;
  }

  private void describe(Report report, boolean withMaps) {
    report
        .complaints()
        .forEach(
            complaint ->
                output.line(
                    "  "
                        + complaint
                        + (complaint.code().isEmpty()
                            ? ""
                            : "\n" + complaint.code().indent(6).stripTrailing())));
    report.notes().forEach(note -> output.line("  " + note));
    for (Failure failure : report.failures()) {
      output.line("  " + failure.heading() + ". " + failure.sentence());
      if (withMaps
          && (failure instanceof SearchFailure || failure.tiles().toString().contains("#"))) {
        failure.tiles().toString().lines().forEach(row -> output.line("      " + row));
      }
      if (failure instanceof SearchFailure search) {
        search.firstWrongLine().ifPresent(sentence -> output.line("    " + sentence));
      }
    }
    report.suspicions().forEach(suspicion -> output.line("  " + suspicion.sentence()));
    report.adviceAndRemarks().forEach(advice -> output.line("  Advice: " + advice));
  }

  private static void write(JsonGenerator json, Report report) throws IOException {
    JsonFields.field(json, "verdict", report.verdict());
    if (report.fit() != null) {
      ProgramFlags.write(json, report.fit());
    }
    JsonFields.objects(
        json,
        "faults",
        report.failures(),
        failure -> {
          JsonFields.field(json, "kind", failure.flaw());
          JsonFields.field(json, "message", failure.sentence());
          JsonFields.field(json, "times", failure.times());
          JsonFields.field(json, "tiles", failure.tiles().toString().lines().toList());
          if (failure instanceof SearchFailure search) {
            JsonFields.field(json, "start", search.testCase().start());
            JsonFields.field(json, "goal", search.testCase().goal());
            JsonFields.field(json, "moves", search.testCase().moves());
            SourceLine line = search.search().lineOf(search.search().firstWrongStep());
            JsonFields.field(json, "line", line.isKnown() ? line.number() : null);
          } else {
            JsonFields.field(json, "frame", failure.scenario().bookmarks().get(0).frame());
          }
        });
    JsonFields.objects(
        json,
        "errors",
        report.complaints(),
        complaint -> {
          JsonFields.field(
              json, "line", complaint.line().isKnown() ? complaint.line().number() : null);
          if (!complaint.line().file().isEmpty()) {
            JsonFields.field(json, "file", complaint.line().file());
          }
          JsonFields.field(json, "message", complaint.message());
          if (complaint.kind() == DoesNotCompile.Complaint.Kind.ADAPTER) {
            JsonFields.field(json, "adapter", complaint.code());
          }
        });
    JsonFields.objects(
        json,
        "suspicions",
        report.suspicions(),
        suspicion -> {
          JsonFields.field(json, "cause", suspicion.cause());
          JsonFields.field(json, "likelihood", suspicion.likelihood());
          JsonFields.field(json, "message", suspicion.sentence());
        });
    JsonFields.field(json, "advice", report.adviceAndRemarks());
    JsonFields.field(json, "tried", report.tried());
    JsonFields.field(json, "failed", report.failed());
  }

  static final class ChallengeName implements ITypeConverter<Challenge> {
    @Override
    public Challenge convert(String typed) {
      List<Challenge> all = List.of(Challenge.values());
      return NamedValues.find(typed, all)
          .orElseThrow(
              () -> new TypeConversionException(Wording.advice(typed, NamedValues.spellings(all))));
    }
  }
}
