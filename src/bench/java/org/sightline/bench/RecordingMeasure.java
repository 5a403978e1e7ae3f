package org.sightline.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;

/** What recording A* costs, in time and in memory. */
final class RecordingMeasure {
  private RecordingMeasure() {}

  static void measure(String maps, Report report) throws RunnerException, IOException, BadInput {
    Map<Engine, double[]> micros =
        SearchBenchmark.race(maps, Engine.ASTAR, Engine.RECORDING, Engine.HEAP);
    double[] ratios = MathArrays.ebeDivide(micros.get(Engine.RECORDING), micros.get(Engine.ASTAR));
    double[] sameList = MathArrays.ebeDivide(micros.get(Engine.RECORDING), micros.get(Engine.HEAP));
    report.column("Recording on against off", Sample.filesIn(maps), ratios);
    report.note(
        "Recording on against off",
        StatUtils.geometricMean(ratios),
        "×",
        "geometric mean; "
            + Report.number(StatUtils.geometricMean(sameList))
            + "× if both use the heap");
    double[] bytes =
        Sample.allIn(maps).stream().mapToDouble(RecordingMeasure::bytesPerStep).toArray();
    report.column("Bytes a step", Sample.filesIn(maps), bytes);
    report.atMost(
        "Recording, memory a step",
        32,
        StatUtils.geometricMean(bytes),
        " bytes",
        "geometric mean; "
            + Report.number(Arrays.stream(bytes).max().orElseThrow())
            + " on the worst map");
  }

  private static double bytesPerStep(Sample sample) {
    Searcher searcher = new Searcher();
    Supplier<Stream<RecordedSearch>> recordings =
        () ->
            sample.problems().stream()
                .map(
                    problem ->
                        new GridQuery(
                            sample.grid(), problem.start(), problem.goal(), Pathfind.DEFAULTS))
                .map(searcher::record);
    return (double) Heap.retainedBy(() -> recordings.get().toList())
        / recordings.get().mapToLong(RecordedSearch::size).sum();
  }
}
