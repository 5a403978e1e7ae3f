package org.sightline.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.files.ProblemSet;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/**
 * Solves each map's sample. One JVM takes an engine through all the maps, a few iterations each, so
 * that it is warmed up only once.
 */
@State(Scope.Benchmark)
public class SearchBenchmark {
  private static final int ROUNDS = 5;

  @Param("")
  public String maps;

  @Param public Engine engine;

  private int measured;
  private Sample sample;
  private Solver solver;
  private double[] lengths;

  @Setup(Level.Iteration)
  public void chooseMap(IterationParams iteration) throws IOException, BadInput {
    int map = iteration.getType() == IterationType.WARMUP ? 0 : measured++ / Timing.ITERATIONS;
    Path file = Sample.filesIn(maps).get(map);
    if (sample == null || !sample.file().equals(file)) {
      sample = Sample.read(file);
      solver = engine.on(sample.grid());
      lengths = new double[sample.problems().size()];
      // What an engine builds for its first search is timed apart.
      solver.length(sample.problems().get(0).start(), sample.problems().get(0).goal());
      // The last map's graph is not this one's to collect.
      System.gc();
    }
  }

  @Benchmark
  public double[] solve() {
    for (int i = 0; i < lengths.length; i++) {
      ProblemSet.Entry problem = sample.problems().get(i);
      lengths[i] = solver.length(problem.start(), problem.goal());
    }
    return lengths;
  }

  @TearDown(Level.Iteration)
  public void check() {
    sample.check(engine, lengths);
  }

  /** For each engine and map, microseconds a problem: the median of the rounds. */
  static Map<Engine, double[]> race(String maps, Engine... engines)
      throws RunnerException, IOException, BadInput {
    return race(maps, ROUNDS, engines);
  }

  static Map<Engine, double[]> race(String maps, int roundCount, Engine... engines)
      throws RunnerException, IOException, BadInput {
    List<Sample> samples = Sample.allIn(maps);
    Map<Engine, List<double[]>> rounds = new EnumMap<>(Engine.class);
    // The engines take turns, so that a slow minute on the machine is not one engine's alone.
    for (int round = 0; round < roundCount; round++) {
      for (Engine engine : engines) {
        rounds
            .computeIfAbsent(engine, first -> new ArrayList<>())
            .add(
                new Timing(SearchBenchmark.class, "solve")
                    .with("maps", maps)
                    .with("engine", engine)
                    .millis(samples.size()));
      }
    }
    Map<Engine, double[]> micros = new EnumMap<>(Engine.class);
    for (Engine engine : engines) {
      double[] times = new double[samples.size()];
      Arrays.setAll(
          times,
          map ->
              1000
                  * StatUtils.percentile(
                      rounds.get(engine).stream().mapToDouble(round -> round[map]).toArray(), 50)
                  / samples.get(map).problems().size());
      micros.put(engine, times);
    }
    return micros;
  }

  static void measure(String maps, Report report) throws RunnerException, IOException, BadInput {
    Map<Engine, double[]> micros = race(maps, Engine.GDX, Engine.ASTAR, Engine.JPS, Engine.JGRAPHT);
    List<Path> files = Sample.filesIn(maps);
    micros.forEach(
        (engine, times) -> report.column(Settings.spelling(engine) + ", µs", files, times));
    for (Target target :
        List.of(
            new Target("A* against gdx-ai", Engine.ASTAR, Engine.GDX, 4),
            new Target("A* against JGraphT", Engine.ASTAR, Engine.JGRAPHT, 18),
            new Target("JPS against gdx-ai", Engine.JPS, Engine.GDX, 60))) {
      double[] ratios = MathArrays.ebeDivide(micros.get(target.peer()), micros.get(target.ours()));
      report.column(target.name(), files, ratios);
      report.atLeast(
          target.name(), target.times(), StatUtils.geometricMean(ratios), "×", "geometric mean");
    }
  }

  private record Target(String name, Engine ours, Engine peer, double times) {}
}
