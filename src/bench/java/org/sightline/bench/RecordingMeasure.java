package org.sightline.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.format.BadInput;
import org.sightline.search.Query;
import org.sightline.search.RecordedSearch;
import org.sightline.search.Searcher;
import org.sightline.world.Pathfind;

/** What recording A* costs, in time and in memory. */
final class RecordingMeasure {
  private RecordingMeasure() {}

  static void measure(String maps, Report report) throws RunnerException, IOException, BadInput {
    double[] ratios = SearchBenchmark.ratios(Engine.RECORDING, Engine.ASTAR, maps, report);
    report.column("Recording on against off", Sample.filesIn(maps), ratios);
    report.atMost(
        "Recording on against off",
        2,
        SearchBenchmark.geometricMean(ratios),
        "×",
        "geometric mean");

    report.atMost(
        "Recording on against off, both with the heap",
        2,
        SearchBenchmark.geometricMean(
            SearchBenchmark.ratios(Engine.RECORDING, Engine.HEAP, maps, report)),
        "×",
        "geometric mean");
    double[] bytes =
        Sample.allIn(maps).stream().mapToDouble(RecordingMeasure::bytesPerStep).toArray();
    report.column("Bytes a step", Sample.filesIn(maps), bytes);
    report.atMost(
        "Recording, memory a step",
        32,
        SearchBenchmark.geometricMean(bytes),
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
                        new Query(
                            sample.grid(), problem.start(), problem.goal(), Pathfind.DEFAULTS))
                .map(searcher::record);
    return (double) Heap.retainedBy(() -> recordings.get().toList())
        / recordings.get().mapToLong(RecordedSearch::size).sum();
  }
}
