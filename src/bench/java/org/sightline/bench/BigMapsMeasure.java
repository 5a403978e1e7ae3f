package org.sightline.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.files.ProblemSet;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.CellGrid;

/** Landmarks and HPA* against gdx-ai and JGraphT, with what each builds beforehand. */
final class BigMapsMeasure {
  private static final int ROUNDS = 3;

  /** How many of each map's problems show how much longer the paths of HPA* are. */
  private static final int FOR_EXCESS = 200;

  private BigMapsMeasure() {}

  static void measure(String maps, Report report) throws RunnerException, IOException, BadInput {
    List<Path> files = Sample.filesIn(maps);
    Map<Engine, double[]> micros =
        SearchBenchmark.race(
            maps, ROUNDS, Engine.GDX, Engine.LANDMARKS, Engine.GDX_LANDMARKS, Engine.HPA);
    micros.forEach(
        (engine, times) -> report.column(Settings.spelling(engine) + ", µs", files, times));
    report.atLeast(
        "A* with landmarks against gdx-ai with the octile distance",
        15,
        ratio(micros, Engine.LANDMARKS, Engine.GDX),
        "×",
        "geometric mean; " + beforehand(Engine.LANDMARKS, files, report));
    report.note(
        "A* with landmarks against gdx-ai with the same landmarks",
        ratio(micros, Engine.LANDMARKS, Engine.GDX_LANDMARKS),
        "×",
        "geometric mean");
    report.atLeast(
        "HPA* against gdx-ai",
        30,
        ratio(micros, Engine.HPA, Engine.GDX),
        "×",
        "geometric mean; " + beforehand(Engine.HPA, files, report));
    double[] excess = new double[files.size()];
    for (int map = 0; map < excess.length; map++) {
      excess[map] = excessOfHpa(Sample.read(files.get(map), FOR_EXCESS));
    }
    report.column("hpa, % longer", files, excess);
    report.atMost(
        "HPA*'s paths over the shortest",
        3,
        StatUtils.mean(excess),
        "%",
        "mean; " + Report.number(StatUtils.max(excess)) + "% on the worst map");
    RoadSearchBenchmark.measureLandmarks(report);
  }

  private static double ratio(Map<Engine, double[]> micros, Engine ours, Engine peer) {
    return StatUtils.geometricMean(MathArrays.ebeDivide(micros.get(peer), micros.get(ours)));
  }

  /** Adds each map's time and memory beforehand to the report, and describes the highest. */
  private static String beforehand(Engine engine, List<Path> files, Report report) throws BadInput {
    double[] millis = new double[files.size()];
    double[] megabytes = new double[files.size()];
    for (int map = 0; map < millis.length; map++) {
      Sample sample = Sample.read(files.get(map));
      // A sample's first problem is its shortest, so nearly all of its time goes on the tables.
      ProblemSet.Entry first = sample.problems().get(0);
      millis[map] = Double.POSITIVE_INFINITY;
      // The first of the two builds warms the code up.
      for (int build = 0; build < 2; build++) {
        CellGrid fresh = new CellGrid(sample.grid().scenario());
        long began = System.nanoTime();
        megabytes[map] =
            new Searcher()
                    .search(fresh, first.start(), first.goal(), engine.options())
                    .beforehand()
                    .bytes()
                / 1e6;
        millis[map] = Math.min(millis[map], (System.nanoTime() - began) / 1e6);
      }
    }
    report.column(Settings.spelling(engine) + " beforehand, ms", files, millis);
    report.column(Settings.spelling(engine) + " beforehand, MB", files, megabytes);
    return "up to "
        + Report.number(StatUtils.max(millis))
        + " ms and "
        + Report.number(StatUtils.max(megabytes))
        + " MB beforehand";
  }

  /** Returns by how many percent a path of HPA* is longer than the published one, on average. */
  private static double excessOfHpa(Sample sample) {
    Solver solver = Engine.HPA.on(sample.grid());
    List<ProblemSet.Entry> problems = sample.problems();
    double[] lengths =
        problems.stream()
            .mapToDouble(problem -> solver.length(problem.start(), problem.goal()))
            .toArray();
    sample.check(Engine.HPA, lengths);
    return IntStream.range(0, lengths.length)
        .filter(i -> problems.get(i).length().signum() > 0)
        .mapToDouble(i -> 100 * (lengths[i] / problems.get(i).length().doubleValue() - 1))
        .average()
        .orElse(0);
  }
}
