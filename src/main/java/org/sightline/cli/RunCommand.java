package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.sightline.cli.flags.Arguments;
import org.sightline.cli.flags.MapFlags;
import org.sightline.files.RunReport;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Event;
import org.sightline.topic.Topics;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Simulates scenarios, stopping early once nothing more can happen.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RunCommand implements Callable<Integer> {
  /** The scoreboard's first columns are words, which stand to the left. */
  private static final int WORD_COLUMNS = 3;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "The scenarios.")
  private List<Path> files;

  @Option(
      names = "--frames",
      paramLabel = "N",
      defaultValue = "" + RunReport.USUAL_FRAMES,
      converter = FrameCount.class,
      description =
          "The most frames to simulate, up to "
              + RunReport.MOST_FRAMES
              + ". Default: ${DEFAULT-VALUE}.")
  private int frames;

  @Mixin private MapFlags maps;
  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    return output.forEach(files, this::run);
  }

  private int run(Path file) throws BadInput, IOException {
    Scenario scenario = maps.readForRouting(file);
    if (output.isJson()) {
      output.json(file, new RunReport(file.toString(), scenario, frames)::writeTo);
    } else {
      output.line(file + ":");
      describeEnd(
          scenario,
          Topics.ALL
              .simulator(scenario)
              .run(frames, world -> world.events().forEach(this::describe)));
    }
    return ExitStatus.ANSWERED;
  }

  private void describe(Event event) {
    String details =
        event.details().entrySet().stream()
            .map(detail -> ", " + detail.getKey() + " " + JsonFields.words(detail.getValue()))
            .collect(Collectors.joining());
    output.line(
        "  frame "
            + event.frame()
            + ": "
            + event.agent()
            + " "
            + JsonFields.words(event.type())
            + details);
  }

  private void describeEnd(Scenario scenario, World last) {
    String length = Wording.count(last.frame(), "frame");
    output.line(
        last.settled()
            ? "  Nothing more can happen after " + length + "."
            : "  Stopped after " + length + "; --frames allows more.");
    List<Agent> agents = scenario.agents();
    for (int i = 0; i < agents.size(); i++) {
      Body body = last.bodies().get(i);
      output.line(
          "  %s ends at (%s, %s), heading %s."
              .formatted(
                  agents.get(i).id(),
                  JsonFields.rounded(body.at().x(), 1),
                  JsonFields.rounded(body.at().y(), 1),
                  JsonFields.rounded(body.heading(), 1)));
    }
    List<Scoreboard.Row> rows = new Scoreboard(scenario).rows(last);
    TextTable.lines(
            Scoreboard.headings(rows),
            rows.stream().map(Scoreboard.Row::cells).toList(),
            WORD_COLUMNS)
        .forEach(output::line);
  }

  static final class FrameCount implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String typed) {
      return Arguments.wholeNumber(typed, 0, RunReport.MOST_FRAMES);
    }
  }
}
