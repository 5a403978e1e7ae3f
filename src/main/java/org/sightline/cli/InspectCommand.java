package org.sightline.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.finding.Finding;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.PythonFlag;
import org.sightline.cli.flags.RecordingFlags;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Terms;
import org.sightline.course.process.source.SourceFiles;
import org.sightline.files.RunReport;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.recording.RecordingFile;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Overview;
import org.sightline.simulation.behaviour.Event;
import org.sightline.topic.Topics;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import org.sightline.world.format.recording.LogReader;
import org.sightline.world.recording.Doubts;
import org.sightline.world.recording.Recording;
import org.sightline.world.setting.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    description = {
      "Says what went wrong in a game's recording, or in a scenario's run.",
      "The status is 1 if anything did."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectCommand implements Callable<Integer> {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "The recordings or scenarios.")
  private List<Path> files;

  @Option(
      names = "--frames",
      paramLabel = "N",
      defaultValue = "" + RunReport.USUAL_FRAMES,
      converter = RunCommand.FrameCount.class,
      description = "The most frames of a scenario to simulate. Default: ${DEFAULT-VALUE}.")
  private int frames;

  @Option(
      names = "--code",
      paramLabel = "FILE",
      description = "The Python or Java that a scenario's own-code tanks run, with your rights.")
  private @Nullable Path code;

  @Mixin private PythonFlag python;
  @Mixin private RecordingFlags recording;
  @Mixin private MapFlags maps;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    if (code == null) {
      return output.forEach(files, file -> inspect(file, StudentProgram.NONE));
    }
    try (CompiledCode compiled =
        new CompiledCode(new SourceFiles().read(code), python.python(), Terms.ofAuthor())) {
      return output.forEach(files, file -> inspect(file, compiled));
    } catch (DoesNotCompile refusal) {
      throw WatchCommand.explained(String.valueOf(code), refusal);
    }
  }

  private int inspect(Path file, StudentProgram program) throws BadInput, IOException {
    if (!ScenarioFiles.isScenario(file)
        && LogReader.mayBeOne(file.toString())
        && !RecordingFile.isOne(file)) {
      // Such a file would be taken for a map or a graph, and its faults told as theirs.
      RecordingFile.read(file);
    }
    Scenario scenario = maps.read(file, recording);
    if (!Recording.isPlayedIn(scenario) && scenario.tanks().isEmpty()) {
      throw new BadInput(
          file.toString(), "it is no recording and has no tanks, so there is nothing to inspect");
    }
    if (Tank.anyRunsStudentBehaviour(scenario.tanks()) && code == null) {
      throw new BadInput(file.toString(), "a tank in it runs your own code; name that with --code");
    }
    Debuggee run = Topics.ALL.debug(scenario.withLab(null), program);
    run.frameRecord(frames, null);
    Overview overview = run.examined();
    List<Event> wrongSearches =
        overview.lanes().stream()
            .flatMap(lane -> lane.events().stream())
            .filter(event -> event.details().containsKey(Event.WRONG_SEARCH))
            .toList();
    if (output.isJson()) {
      output.json(file, json -> write(json, overview, wrongSearches));
    } else {
      describe(file, overview, wrongSearches);
      if (overview.findings().isEmpty()) {
        Doubts.aboutNoFindings(scenario).ifPresent(doubt -> output.line("  " + doubt));
      }
    }
    return overview.findings().isEmpty() ? ExitStatus.ANSWERED : ExitStatus.FOUND_WRONG;
  }

  private static void write(JsonGenerator json, Overview overview, List<Event> wrongSearches)
      throws IOException {
    JsonFields.field(json, "frames", overview.lastFrame() - overview.firstFrame());
    JsonFields.field(json, "agents", overview.lanes().stream().map(Lane::tank).toList());
    JsonFields.objects(
        json,
        "findings",
        overview.findings(),
        finding -> {
          JsonFields.field(json, "agent", finding.agent());
          JsonFields.field(json, "kind", finding.kind());
          JsonFields.field(json, "from", finding.from());
          JsonFields.field(json, "to", finding.to());
          JsonFields.field(json, "message", finding.message());
        });
    JsonFields.objects(
        json,
        "wrongSearches",
        wrongSearches,
        event -> {
          JsonFields.field(json, "agent", event.agent());
          JsonFields.field(json, "frame", event.frame());
          JsonFields.field(json, "message", event.details().get(Event.WRONG_SEARCH));
        });
  }

  private void describe(Path file, Overview overview, List<Event> wrongSearches) {
    List<Finding> findings = overview.findings();
    output.line(
        file
            + ": "
            + Narration.count(overview.lanes().size(), "agent")
            + " over "
            + Narration.count(overview.lastFrame() - overview.firstFrame(), "frame")
            + ", and "
            + (findings.isEmpty() ? "no findings" : Narration.count(findings.size(), "finding"))
            + ".");
    findings.forEach(
        finding ->
            output.line(
                "  "
                    + finding.frames()
                    + ", "
                    + Settings.spelling(finding.kind())
                    + ": "
                    + finding.message()));
    wrongSearches.forEach(
        event ->
            output.line(
                "  Frame "
                    + event.frame()
                    + ", a search by "
                    + event.agent()
                    + ": "
                    + event.details().get(Event.WRONG_SEARCH)));
  }
}
