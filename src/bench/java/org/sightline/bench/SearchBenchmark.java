package org.sightline.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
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
import org.sightline.format.BadInput;
import org.sightline.format.ProblemSet;
import org.sightline.world.Settings;

/**
 * Solves each map's sample. One JVM takes an engine through all the maps, a few iterations each, so
 * that it is warmed up only once.
 */
@State(Scope.Benchmark)
public class SearchBenchmark {
  private static final Map<Engine, double[]> MICROS = new EnumMap<>(Engine.class);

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

  static void measure(String maps, Report report) throws RunnerException, IOException, BadInput {
    compare("A* against gdx-ai", Engine.ASTAR, Engine.GDX, 5, maps, report);
    compare("A* against JGraphT", Engine.ASTAR, Engine.JGRAPHT, 18, maps, report);
    compare("JPS against gdx-ai", Engine.JPS, Engine.GDX, 60, maps, report);
  }

  private static void compare(
      String name, Engine ours, Engine peer, double target, String maps, Report report)
      throws RunnerException, IOException, BadInput {
    double[] ratios = ratios(peer, ours, maps, report);
    report.column(name, Sample.filesIn(maps), ratios);
    report.atLeast(name, target, geometricMean(ratios), "×", "geometric mean");
  }

  /** For each map, one engine's time over another's. */
  static double[] ratios(Engine slow, Engine quick, String maps, Report report)
      throws RunnerException, IOException, BadInput {
    double[] below = micros(quick, maps, report);
    double[] above = micros(slow, maps, report);
    return IntStream.range(0, above.length).mapToDouble(i -> above[i] / below[i]).toArray();
  }

  static double geometricMean(double[] values) {
    return StatUtils.geometricMean(values);
  }

  /**
   * For each map, microseconds a problem. An engine is timed once, however often it is compared.
   */
  private static double[] micros(Engine engine, String maps, Report report)
      throws RunnerException, IOException, BadInput {
    if (!MICROS.containsKey(engine)) {
      List<Sample> samples = Sample.allIn(maps);
      double[] times =
          new Timing(SearchBenchmark.class, "solve")
              .with("maps", maps)
              .with("engine", engine)
              .millis(samples.size());
      Arrays.setAll(times, i -> 1000 * times[i] / samples.get(i).problems().size());
      MICROS.put(engine, times);
      report.column(Settings.spelling(engine) + ", µs", Sample.filesIn(maps), times);
    }
    return MICROS.get(engine);
  }
}
