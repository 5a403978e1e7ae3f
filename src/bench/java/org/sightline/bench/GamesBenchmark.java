package org.sightline.bench;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Random;
import org.apache.commons.lang3.function.Failable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.files.ScenarioFiles;
import org.sightline.geometry.Point;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;

/**
 * Reads and scrubs the recording of a game with 20 agents. Every JVM that is timed has a heap of 2
 * GB.
 */
@State(Scope.Benchmark)
public class GamesBenchmark {
  private static final int AGENTS = 20;
  private static final int HOUR = 216_000;
  private static final double FRAME_MILLIS = 1000 / 60.0;

  @Param("")
  public String file;

  /** A recording that is open, with its findings made. */
  @State(Scope.Benchmark)
  public static class Open {
    final Random random = new Random(1);
    Debuggee run;
    Viewport viewport;
    Screen screen;

    @Setup
    public void open(GamesBenchmark benchmark) throws BadInput {
      Scenario scenario = benchmark.read();
      run = Topics.ALL.debug(scenario);
      run.examined();
      viewport = Screen.whole(scenario);
      screen = new Screen();
    }

    @TearDown
    public void close() {
      screen.close();
    }
  }

  @Benchmark
  public Scenario read() throws BadInput {
    return ScenarioFiles.read(Path.of(file));
  }

  @Benchmark
  public Overview readAndExamine() throws BadInput {
    return Topics.ALL.debug(read()).examined();
  }

  /** Passes over every token, and turns none into a number or a text. */
  @Benchmark
  public long stream() throws IOException {
    long tokens = 0;
    try (JsonParser parser = new JsonFactory().createParser(new File(file))) {
      while (parser.nextToken() != null) {
        tokens++;
      }
    }
    return tokens;
  }

  @Benchmark
  public Object seek(Open open) {
    Moment moment =
        open.run.at(
            Position.endOf(open.random.nextInt(HOUR)), "enemy" + open.random.nextInt(AGENTS));
    return open.screen.draw(moment, open.viewport);
  }

  static void measure(Report report) throws RunnerException, IOException {
    Path hour = write(HOUR);
    Path tenth = write(HOUR / 10);
    try {
      double read = millis("read", hour);
      double stream = millis("stream", hour);
      report.atMost(
          "Reading an hour of 20 agents against Jackson's bare streaming",
          2,
          read / stream,
          "×",
          Report.against(read, stream, "ms") + ", " + (Files.size(hour) >> 20) + " MiB");
      double seek = millis("seek", hour);
      report.atMost(
          "Seeking in that hour and painting it, against a 60 Hz frame",
          1,
          seek / FRAME_MILLIS,
          "×",
          Report.against(seek, FRAME_MILLIS, "ms"));
      double whole = millis("readAndExamine", hour);
      double part = millis("readAndExamine", tenth);
      report.atMost(
          "Reading and examining ten times the lines: time",
          12,
          whole / part,
          "×",
          Report.against(whole, part, "ms"));
      double wholeBytes = mebibytes(hour);
      double partBytes = mebibytes(tenth);
      report.atMost(
          "Ten times the lines: memory",
          12,
          wholeBytes / partBytes,
          "×",
          Report.against(wholeBytes, partBytes, "MiB"));
    } finally {
      Files.delete(hour);
      Files.delete(tenth);
    }
  }

  private static double millis(String method, Path recording) throws RunnerException {
    return new Timing(GamesBenchmark.class, method).with("file", recording).millis();
  }

  private static double mebibytes(Path recording) {
    return Heap.retainedBy(() -> Failable.get(() -> ScenarioFiles.read(recording)))
        / (double) (1 << 20);
  }

  /**
   * Writes agents that lap the map, each line with all that the manual's example line has but its
   * sentence.
   */
  private static Path write(int frames) throws IOException {
    Path file = Files.createTempFile("sightline-game", ".jsonl");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(
          JsonText.inline(
                  Map.of(
                      "recording",
                      1,
                      "tileSize",
                      32,
                      "tiles",
                      Collections.nCopies(24, ".".repeat(40))))
              + "\n");
      for (int frame = 1; frame <= frames; frame++) {
        for (int agent = 0; agent < AGENTS; agent++) {
          double degrees = (frame * 0.4 + 18 * agent) % 360;
          int waypoint = (int) (degrees / 45);
          Point centre = new Point(640, 384);
          out.write(
              "{\"frame\": "
                  + frame
                  + ", \"agent\": \"enemy"
                  + agent
                  + "\", \"at\": "
                  + pair(centre.moved(degrees, 200 + 8 * agent))
                  + ", \"heading\": "
                  + Math.round((degrees + 90) * 100) / 100.0
                  + ", \"target\": "
                  + pair(centre.moved(45 * waypoint + 45, 200 + 8 * agent))
                  + ", \"state\": \""
                  + (waypoint < 4 ? "patrol" : "chase")
                  + "\", \"vars\": {\"waypoint\": "
                  + waypoint
                  + "}}\n");
        }
      }
    }
    return file;
  }

  private static String pair(Point point) {
    return "["
        + Math.round(point.x() * 100) / 100.0
        + ", "
        + Math.round(point.y() * 100) / 100.0
        + "]";
  }
}
