package org.sightline.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.lang3.time.StopWatch;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.api.Cell;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Source;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Python;
import org.sightline.course.process.Terms;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;

/**
 * Checks and watches a learner's program in its own shape, beside its twin for {@code grid} and
 * beside a trace hook that does nothing.
 */
final class ProgramsBenchmark {
  private static final Path PROGRAMS = Path.of("src/test/resources/programs");
  private static final int ROUNDS = 5;

  /** With no heuristic, the program runs about 200,000 lines to cross an open map of this side. */
  private static final int SIDE = 82;

  private static final String HOOKED =
      """

      import sys, time
      def nothing(frame, event, argument):
          return nothing
      def seconds():
          maze = [[0] * SIDE for _ in range(SIDE)]
          sys.settrace(nothing)
          began = time.perf_counter()
          astar(maze, (0, 0), (SIDE - 1, SIDE - 1))
          sys.settrace(None)
          return time.perf_counter() - began
      print(sorted(seconds() for _ in range(5))[2])
      """
          .replace("SIDE", "" + SIDE);

  private ProgramsBenchmark() {}

  static void measure(Report report) throws IOException, BadInput {
    String python = Files.readString(PROGRAMS.resolve("heap.py"));
    String pythonTwin =
        python
            .replace("def astar(maze,", "def find_path(grid,")
            .replace("astar([[0, 1, 0, 0], [0, 0, 0, 1]], (0, 0), (0, 3))", "")
            .replaceAll(
                "(?s)for move in MOVES:.*?continue\n", "for near in grid.neighbours(here):\n")
            .replace("g[here] + 1", "g[here] + grid.cost(here, near)");
    checking(report, "Python", new Source("heap.py", python), new Source("twin.py", pythonTwin));
    String java = Files.readString(PROGRAMS.resolve("Walk.java.txt"));
    checking(report, "Java", new Source("Walk.java", java), new Source("Twin.java", twinOf(java)));
    watching(report, python.replace("abs(a[0] - b[0]) + abs(a[1] - b[1])", "0"));
  }

  /** Returns the same search, taking its moves from the grid. */
  private static String twinOf(String java) {
    return java.replace("import java.util.*;", "import java.util.*; import org.sightline.api.*;")
        .replace("class Walk {", "class Walk implements Pathfinder {")
        .replace("char[][] map,", "Grid grid,")
        .replace("[map.length][map[0].length]", "[grid.height()][grid.width()]")
        .replaceAll(
            "(?s)for \\(int\\[\\] move.*?'W'\\) continue;",
            "for (Cell cell : grid.neighbours(new Cell(here.x, here.y))) { Step next = new"
                + " Step(cell.x(), cell.y());")
        .replaceAll(
            "(?s)public static void main.*",
            """
            public List<Cell> findPath(Grid grid, Cell start, Cell goal) {
              List<Step> route = findRoute(grid, new Step(start.x(), start.y()), new Step(goal.x(), goal.y()));
              return route == null ? List.of() : route.stream().map(step -> new Cell(step.x, step.y)).toList();
            } }\
            """);
  }

  private static double median(DoubleStream times) {
    return times.sorted().skip(ROUNDS / 2).findFirst().orElseThrow();
  }

  private static void checking(Report report, String language, Source own, Source twin)
      throws BadInput {
    double[][] seconds = new double[2][ROUNDS];
    for (int round = 0; round < 2 * ROUNDS; round++) {
      Source source = round % 2 == 0 ? own : twin;
      StopWatch watch = StopWatch.createStarted();
      if (!CompiledCode.check(
              source,
              Python.onThePath(),
              1,
              new Prober.Wishes(new ChosenRules(4, null, null, false), ""))
          .isFaultless()) {
        throw new Refusal(source.name() + " should be correct");
      }
      seconds[round % 2][round / 2] = watch.getDuration().toMillis() / 1000.0;
    }
    double ofOwn = median(DoubleStream.of(seconds[0]));
    double ofTwin = median(DoubleStream.of(seconds[1]));
    report.atMost(
        "Checking " + language + " in its own shape, over its twin for grid",
        2,
        ofOwn / ofTwin,
        " times",
        Report.against(ofOwn, ofTwin, "s"));
  }

  private static void watching(Report report, String flood) throws IOException, BadInput {
    TestCase map =
        new TestCase(
            Tiles.filled(SIDE, SIDE, Tiles.GROUND),
            new Cell(0, 0),
            new Cell(SIDE - 1, SIDE - 1),
            4,
            CodeUse.NEW_OBJECT);
    List<String> command = new ArrayList<>(Python.onThePath().find().command());
    command.addAll(List.of("-c", flood.replace("__main__", "nothing") + HOOKED));

    try (CompiledCode code =
        new CompiledCode(new Source("flood.py", flood), Python.onThePath(), Terms.ofAuthor())) {
      int lines = code.search(map.query()).orElseThrow().lines().size();
      double[][] times = new double[2][ROUNDS];
      for (int round = 0; round < ROUNDS; round++) {
        times[0][round] = millis(() -> code.search(map.query()));
        times[1][round] =
            1000
                * Double.parseDouble(
                    new String(
                            new ProcessBuilder(command).start().getInputStream().readAllBytes(),
                            UTF_8)
                        .strip());
      }
      double watched = median(DoubleStream.of(times[0]));
      double hooked = median(DoubleStream.of(times[1]));
      report.atMost(
          "Watching " + lines + " lines, over a trace hook that does nothing",
          20,
          watched / hooked,
          " times",
          Report.against(watched, hooked, "ms"));

      Debuggee run = Topics.ALL.debug(map.scenario(false), code);
      double[] steps =
          IntStream.range(0, 400)
              .mapToDouble(
                  step ->
                      millis(
                          () -> {
                            Moment moment =
                                run.at(new Position(1, lines - 400 + step), Pathfind.MINE);
                            StudentSearch search = (StudentSearch) moment.search().search();
                            search
                                .lines()
                                .variables(search.lineBy(moment.search().step()).orElseThrow());
                            Sketch sketch =
                                new Sketch(
                                    moment.scenario(),
                                    new Viewport(moment.scenario().bounds(), 0.25),
                                    Set.of());
                            Topics.ALL.picture().sketch(sketch, moment);
                            sketch.marks();
                          }))
              .skip(200)
              .sorted()
              .toArray();
      report.atMost(
          "A step near the end of that run, with its variables and its picture",
          1,
          steps[steps.length / 2] / (1000.0 / 60),
          " of a 60 Hz frame",
          Report.number(steps[steps.length / 2]) + " ms");
    } catch (DoesNotCompile refusal) {
      throw new Refusal(String.valueOf(refusal.getMessage()));
    }
  }

  private static double millis(Runnable work) {
    long began = System.nanoTime();
    work.run();
    return (System.nanoTime() - began) / 1e6;
  }
}
