package org.sightline.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.image.WritableImage;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.api.Cell;
import org.sightline.files.ProblemSet;
import org.sightline.geometry.Point;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.Simulator;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/** Draws successive moments, as stepping or playing does. */
@State(Scope.Benchmark)
public class DrawBenchmark {
  private static final int MOMENTS = 16;

  /** What is on the screen. */
  public enum View {
    SMALL,
    WHOLE,
    ZOOMED,
    PATHFIND_CROWD,
    CIRCUMNAVIGATE_CROWD
  }

  @Param public View view;

  /** The problem set of the large map. */
  @Param("")
  public String file;

  private Screen screen;
  private List<Moment> moments;
  private Viewport viewport;
  private int drawn;

  @Setup
  public void open() throws BadInput {
    Scenario small = Scenes.across(32, 20, Pathfind.DEFAULTS);
    moments =
        switch (view) {
          case SMALL -> steps(small);
          case WHOLE, ZOOMED -> steps(longest(Sample.read(Path.of(file))));
          case PATHFIND_CROWD -> frames(CrowdBenchmark.Chaser.PATHFIND.crowd());
          case CIRCUMNAVIGATE_CROWD -> frames(CrowdBenchmark.Chaser.CIRCUMNAVIGATE.crowd());
        };
    Moment first = moments.get(0);
    // Zoomed in, the cells are as large as the small map's and the search's front is in view.
    viewport =
        view == View.ZOOMED
            ? Screen.around(front(first), Screen.whole(small).scale())
            : Screen.whole(first.scenario());
    screen = new Screen();
  }

  private static Scenario longest(Sample sample) {
    ProblemSet.Entry problem = sample.problems().get(sample.problems().size() - 1);
    return Scenes.chase(
        sample.grid().scenario(), problem.start(), problem.goal(), Pathfind.DEFAULTS);
  }

  private static Point front(Moment moment) {
    SearchMoment search = moment.search();
    return moment
        .scenario()
        .centreOf((Cell) search.search().currentAt(search.step()).orElseThrow());
  }

  private static List<Moment> steps(Scenario scenario) {
    Debuggee run = Topics.ALL.debug(scenario);
    int middle = Scenes.midSearch(run).index();
    return IntStream.range(0, MOMENTS)
        .mapToObj(i -> run.at(new Position(1, middle + i), null))
        .toList();
  }

  private static List<Moment> frames(Scenario scenario) {
    Debuggee run = Topics.ALL.debug(scenario);
    return IntStream.range(0, MOMENTS)
        .mapToObj(i -> run.at(Position.endOf(Simulator.FRAMES_A_SECOND + i), null))
        .toList();
  }

  @Benchmark
  public WritableImage draw() {
    return screen.draw(moments.get(drawn++ % MOMENTS), viewport);
  }

  @TearDown
  public void close() {
    screen.close();
  }

  static Timing timing(View view) {
    return new Timing(DrawBenchmark.class, "draw").with("view", view);
  }

  static void measure(String maps, Report report) throws RunnerException, IOException, BadInput {
    Path largest =
        Collections.max(Sample.allIn(maps), Comparator.comparingInt(sample -> sample.grid().size()))
            .file();
    double small = timing(View.SMALL).millis();
    for (View view : List.of(View.WHOLE, View.ZOOMED)) {
      double large = timing(view).with("file", largest).millis();
      report.atMost(
          "Drawing " + Sample.nameOf(largest) + ", " + Settings.spelling(view) + ", against 32×20",
          2,
          large / small,
          "×",
          Report.against(large, small, "ms"));
    }
  }
}
