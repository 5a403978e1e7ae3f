package org.sightline.bench;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/** Times one benchmark method with JMH, in a JVM of its own. */
final class Timing {
  /** Multiplies how long each iteration lasts and how many problems are sampled. */
  static final double EFFORT = Double.parseDouble(System.getProperty("effort", "1"));

  /** The iterations of which the median is taken. */
  static final int ITERATIONS = 3;

  private static final String[] JVM_ARGS = {
    // The first touch of a page of memory can cost more than all that is later done with it.
    "-Xms2g",
    "-Xmx2g",
    "-XX:+AlwaysPreTouch",
    "-Dsun.misc.unsafe.memory.access=allow",
    "--enable-native-access=ALL-UNNAMED",
    "-Dglass.platform=Monocle",
    "-Dmonocle.platform=Headless",
    "-Dheadless.geometry=1600x1000-32",
    "-Dprism.order=sw",
    "-Djava.awt.headless=true",
    "-Deffort=" + EFFORT
  };

  private final ChainedOptionsBuilder options;

  Timing(Class<?> benchmark, String method) {
    options =
        new OptionsBuilder()
            .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MILLISECONDS)
            .forks(1)
            .jvmArgs(JVM_ARGS)
            .warmupIterations(1)
            .warmupTime(lasting(2000))
            .measurementTime(lasting(300))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
  }

  private static TimeValue lasting(int millis) {
    return TimeValue.milliseconds((long) Math.ceil(millis * EFFORT));
  }

  Timing with(String parameter, Object value) {
    options.param(parameter, value.toString());
    return this;
  }

  /** Milliseconds a call: the median of three JVMs. */
  double millis() throws RunnerException {
    // A simulation or a window is much more code than a search, and takes longer to compile.
    options.warmupTime(lasting(5000));
    return new ListStatistics(new double[] {millis(1)[0], millis(1)[0], millis(1)[0]})
        .getPercentile(50);
  }

  /**
   * The same, in one JVM, for a benchmark that moves on to its next case every {@link #ITERATIONS}.
   */
  double[] millis(int cases) throws RunnerException {
    double[] scores =
        new Runner(options.measurementIterations(cases * ITERATIONS).build())
            .runSingle().getAggregatedResult().getIterationResults().stream()
                .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                .toArray();
    return IntStream.range(0, cases)
        .mapToObj(i -> Arrays.copyOfRange(scores, i * ITERATIONS, (i + 1) * ITERATIONS))
        .mapToDouble(ofCase -> new ListStatistics(ofCase).getPercentile(50))
        .toArray();
  }
}
