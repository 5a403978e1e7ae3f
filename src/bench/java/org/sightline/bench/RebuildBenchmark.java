package org.sightline.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.api.Cell;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.terrain.CellGrid;

/** Builds the clusters of HPA* on each map: all of them, and those that one new wall touches. */
@State(Scope.Benchmark)
public class RebuildBenchmark {
  private static final Pathfind HPA = Pathfind.DEFAULTS.withAlgorithm(Algorithm.HPA);

  @Param("")
  public String maps;

  @Param("false")
  public boolean afterEdit;

  private int measured;
  private Path file;
  private CellGrid edited;
  private Hierarchy.Cut cut;
  private List<Hierarchy> earlier;
  private Hierarchy built;

  @Setup(Level.Iteration)
  public void chooseMap(IterationParams iteration) throws IOException, BadInput {
    int map = iteration.getType() == IterationType.WARMUP ? 0 : measured++ / Timing.ITERATIONS;
    Path next = Sample.filesIn(maps).get(map);
    if (!next.equals(file)) {
      file = next;
      Sample sample = Sample.read(file);
      Scenario before = sample.grid().scenario();
      Cell wall = sample.problems().get(0).start();
      Tiles.Editor tiles = before.tiles().edit();
      tiles.set(wall.x(), wall.y(), Tiles.WALL);
      edited = new CellGrid(before.withTiles(tiles.done()));
      cut = Hierarchy.Cut.of(before.tiles(), HPA);
      earlier = afterEdit ? List.of(new Hierarchy(sample.grid(), cut, List.of())) : List.of();
    }
  }

  @Benchmark
  public Hierarchy build() {
    built = new Hierarchy(edited, cut, earlier);
    return built;
  }

  @TearDown(Level.Iteration)
  public void check() {
    if (afterEdit && !built.equals(new Hierarchy(edited, cut, List.of()))) {
      throw new IllegalStateException(file + ": the rebuilt clusters differ from fresh ones");
    }
  }

  static void measure(String maps, Report report) throws RunnerException, IOException {
    List<Path> files = Sample.filesIn(maps);
    double[] whole = millis(maps, false, files.size());
    double[] rebuild = millis(maps, true, files.size());
    report.column("all clusters, ms", files, whole);
    report.column("after an edit, ms", files, rebuild);
    report.note(
        "Rebuilding HPA*'s clusters after one new wall, against building them all",
        StatUtils.geometricMean(MathArrays.ebeDivide(whole, rebuild)),
        "× as quick",
        "geometric mean");
  }

  private static double[] millis(String maps, boolean afterEdit, int cases) throws RunnerException {
    return new Timing(RebuildBenchmark.class, "build")
        .with("maps", maps)
        .with("afterEdit", afterEdit)
        .millis(cases);
  }
}
