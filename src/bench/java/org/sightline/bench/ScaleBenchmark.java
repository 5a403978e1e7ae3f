package org.sightline.bench;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.simulation.Debuggee;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.Settings;

/** Does the same job at one size and at ten times that. */
@State(Scope.Benchmark)
public class ScaleBenchmark {
  /** What there is more of. */
  public enum Axis {
    CELLS,
    AGENTS,
    FRAMES;

    /** The job gives back what the window would keep. */
    Supplier<Object> job(int times) {
      return switch (this) {
        case CELLS -> flood((int) Math.round(128 * Math.sqrt(times)));
        case AGENTS -> crowds(10 * times);
        case FRAMES -> chase(300 * times);
      };
    }

    /** How many runs the job is. */
    int runs(int times) {
      return this == AGENTS ? 10 / times : 1;
    }
  }

  @Param public Axis axis;

  @Param({"1", "10"})
  public int times;

  private Supplier<Object> job;

  private static Supplier<Object> flood(int side) {
    Scenario scenario = Scenes.across(side, side, Scenes.FLOOD);
    return () -> {
      Debuggee run = Topics.ALL.debug(scenario);
      return List.of(run, Scenes.midSearch(run));
    };
  }

  /**
   * Spots differ in how much searching they need, so the same hundred tanks are run either all at
   * once or ten at a time.
   */
  private static Supplier<Object> crowds(int tanks) {
    Scenario all = Scenes.crowd(100, Pathfind.DEFAULTS, 300);
    List<Scenario> crowds =
        IntStream.range(0, 100 / tanks)
            .mapToObj(i -> all.withTanks(all.tanks().subList(i * tanks, (i + 1) * tanks)))
            .toList();
    return () -> crowds.stream().map(crowd -> Scenes.play(crowd, 300)).toList();
  }

  private static Supplier<Object> chase(int frames) {
    Scenario scenario = Scenes.crowd(10, Pathfind.DEFAULTS, frames);
    return () -> Scenes.play(scenario, frames);
  }

  @Setup
  public void prepare() {
    job = axis.job(times);
  }

  @Benchmark
  public Object run() {
    return job.get();
  }

  static void measure(Report report) throws RunnerException {
    for (Axis axis : Axis.values()) {
      String name = "Ten times the " + Settings.spelling(axis);
      compare(name + ", time", millis(axis, 10), millis(axis, 1), "ms", report);
      compare(name + ", memory", megabytes(axis, 10), megabytes(axis, 1), "MB", report);
    }
  }

  private static void compare(String name, double large, double small, String unit, Report report) {
    report.atMost(name, 12, large / small, "×", Report.against(large, small, unit));
  }

  private static double millis(Axis axis, int times) throws RunnerException {
    return new Timing(ScaleBenchmark.class, "run").with("axis", axis).with("times", times).millis()
        / axis.runs(times);
  }

  private static double megabytes(Axis axis, int times) {
    return Heap.retainedBy(axis.job(times)) / 1e6 / axis.runs(times);
  }
}
