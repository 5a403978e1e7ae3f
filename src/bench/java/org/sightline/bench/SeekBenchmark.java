package org.sightline.bench;

import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.terrain.CellGrid;

/** Jumps about in the recording of a flood over 1024² open cells. */
@State(Scope.Benchmark)
public class SeekBenchmark {
  private static final int SIDE = 1024;

  private final Random random = new Random(1);
  private final Searcher searcher = new Searcher();
  private GridQuery query;
  private RecordedSearch recorded;

  @Setup
  public void flood() {
    CellGrid grid = new CellGrid(Scenario.of(Tiles.filled(SIDE, SIDE, Tiles.GROUND)));
    query = new GridQuery(grid, new Cell(0, 0), new Cell(SIDE - 1, SIDE - 1), Scenes.FLOOD);
    recorded = searcher.record(query);
  }

  @Benchmark
  public void seek(Blackhole sink) {
    int step = random.nextInt(recorded.size());
    sink.consume(recorded.openListAt(step));
    sink.consume(recorded.step(step).narration());
  }

  /** With recording off, which is the quicker way and so the harder to beat. */
  @Benchmark
  public SearchResult rerun() {
    return searcher.search(query.grid(), query.start(), query.goal(), query.options());
  }

  static void measure(Report report) throws RunnerException {
    double seek = new Timing(SeekBenchmark.class, "seek").millis();
    double rerun = new Timing(SeekBenchmark.class, "rerun").millis();
    report.atMost(
        "Seeking in a 1024² flood against running it again",
        0.1,
        seek / rerun,
        "×",
        Report.against(seek, rerun, "ms"));
  }
}
