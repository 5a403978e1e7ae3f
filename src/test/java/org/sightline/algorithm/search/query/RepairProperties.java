package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.sightline.MapArbitraries;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.algorithm.search.grid.FlowField;
import org.sightline.algorithm.search.incremental.KeptSearch;
import org.sightline.algorithm.search.incremental.RecordedRepair;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.api.Cell;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

class RepairProperties {
  @Provide
  Arbitrary<MapArbitraries.Trip> trips() {
    return MapArbitraries.trips(MapArbitraries.wallsAndCosts(10, 8));
  }

  @Property(seed = "1909", tries = 100)
  void everyRepairIsAsCheapAsAFreshSearchAndEachStepCanBeRead(
      @ForAll("trips") MapArbitraries.Trip trip, @ForAll long seed, @ForAll boolean fourMoves) {
    Random random = new Random(seed);
    Pathfind options = Pathfind.DEFAULTS.withMoves(fourMoves ? 4 : 8);
    Scenario map = trip.scenario();
    Cell start = trip.start();
    KeptSearch kept = null;
    for (int round = 0; round < 6; round++) {
      CellGrid grid = new CellGrid(map);
      GridQuery query =
          new GridQuery(grid, start, trip.goal(), options.withAlgorithm(Algorithm.DSTAR_LITE));
      Recorder recorder = Recorder.on();
      KeptSearch.Outcome outcome = KeptSearch.search(query, kept, recorder);
      assertThat(outcome.result().cost())
          .isCloseTo(
              Oracles.cheapest(map.tiles(), start, trip.goal(), options.moves()), within(1e-6));
      // What was kept is a value: using it again gives the same, which is what rewinding does.
      assertThat(KeptSearch.search(query, kept, Recorder.OFF).kept()).isEqualTo(outcome.kept());
      RecordedRepair search =
          (RecordedRepair) ((FrameTrace.Included) recorder.trace().partsUpTo(0).get(0)).trace();
      assertThat(search.isRepair()).isEqualTo(round > 0);
      for (int step = 0; step < search.size(); step++) {
        assertThat(search.step(step).narration()).doesNotContain("{", "Infinity", "NaN");
        if (step % 7 == 0) {
          assertQueueHoldsTheInconsistentCells(search, map, step);
        }
      }
      for (int expansion = 0; expansion < search.result().expanded(); expansion++) {
        assertThat(search.openBeforeExpansion(expansion))
            .isEqualTo(search.queueAt(search.stepOfExpansion(expansion) - 1).stored().size())
            .isLessThanOrEqualTo(search.result().peakOpen());
      }
      kept = outcome.kept();
      start = Maps.openCell(random, map);
      Tiles.Editor tiles = map.tiles().edit();
      for (int change = 0; change < 3; change++) {
        Cell cell = map.cellAt(Maps.anywhere(random, map));
        if (!cell.equals(start) && !cell.equals(trip.goal())) {
          tiles.set(cell.x(), cell.y(), random.nextInt(4));
        }
      }
      map = map.withTiles(tiles.done());
    }
  }

  /** The invariant of Koenig and Likhachev's paper. */
  private static void assertQueueHoldsTheInconsistentCells(
      RecordedRepair search, Scenario map, int step) {
    int width = map.tiles().width();
    assertThat(search.queueAt(step).stored().stream().map(NodeRecord::cell))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, width * map.tiles().height())
                .mapToObj(i -> new Cell(i % width, i / width))
                .filter(
                    cell -> search.numbersAt(cell, step).g() != search.numbersAt(cell, step).rhs())
                .toList());
  }

  @Property(seed = "1910", tries = 100)
  void aFlowFieldsArrowsAreACheapestPath(@ForAll("trips") MapArbitraries.Trip trip) {
    CellGrid grid = new CellGrid(trip.scenario());
    FlowField field = new Searcher().flowField(grid, trip.goal(), Recorder.OFF);
    GridQuery query = new GridQuery(grid, trip.start(), trip.goal(), Pathfind.DEFAULTS);
    double cheapest = Oracles.cheapest(trip.tiles(), trip.start(), trip.goal(), 8);
    assertThat(field.cost(trip.start())).isCloseTo(cheapest, within(1e-6));
    double driven = Double.isFinite(cheapest) ? 0 : cheapest;
    for (Cell cell = trip.start();
        field.next(cell).isPresent();
        cell = field.next(cell).orElseThrow()) {
      driven += query.cost(cell, field.next(cell).orElseThrow());
    }
    assertThat(driven).isCloseTo(cheapest, within(1e-6));
  }
}
