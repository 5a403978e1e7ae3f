package org.sightline.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javafx.scene.image.WritableImage;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.files.ScenarioFiles;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/**
 * Opens {@link Roads} from its file, and draws places of its search that are picked at random, as
 * scrubbing does.
 */
@State(Scope.Benchmark)
public class RoadViewBenchmark {
  private static final double FRAME_MILLIS = 1000.0 / 60;

  /** The scale at which it is drawn, or 0 for the whole graph. */
  @Param("0")
  public double scale;

  private final Random random = new Random(1);
  private Path file;
  private Debuggee run;
  private int steps;
  private Viewport viewport;
  private Screen screen;

  @Setup
  public void save() throws IOException, BadInput {
    Scenario roads = Roads.scenario();
    file = Files.createTempFile("roads", ".json");
    ScenarioFiles.write(roads, file);
    run = Topics.ALL.debug(roads);
    steps = run.at(Position.endOf(1), null).steps();
    viewport = scale == 0 ? Screen.whole(roads) : Screen.around(roads.bounds().centre(), scale);
    screen = new Screen();
  }

  @Benchmark
  public WritableImage open() throws BadInput {
    return screen.draw(
        Topics.ALL.debug(ScenarioFiles.read(file)).at(Position.endOf(1), null), viewport);
  }

  @Benchmark
  public WritableImage scrub() {
    return screen.draw(run.at(new Position(1, random.nextInt(steps)), null), viewport);
  }

  @TearDown
  public void close() throws IOException {
    screen.close();
    Files.delete(file);
  }

  static void measure(Report report) throws RunnerException {
    report.note(
        "Opening that graph, to the picture of its whole search",
        new Timing(RoadViewBenchmark.class, "open").millis(1)[0] / 1000,
        " s",
        "");
    for (double scale : new double[] {0, 0.2, 1}) {
      double millis = new Timing(RoadViewBenchmark.class, "scrub").with("scale", scale).millis();
      report.note(
          "Scrubbing and drawing it, " + (scale == 0 ? "whole" : "at a scale of " + scale),
          millis / FRAME_MILLIS,
          " frames",
          Report.number(millis) + " ms");
    }
  }
}
