package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.sightline.Maps;
import org.sightline.algorithm.search.AStar;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.trace.Line;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.OpenListKind;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

class AStarProperties {
  private final Searcher searcher = new Searcher();

  @Provide
  Arbitrary<GridQuery> queries() {
    return Queries.upTo(16, 12);
  }

  @Provide
  Arbitrary<GridQuery> largerQueries() {
    return Queries.upTo(26, 20);
  }

  @Property(seed = "1")
  void everyHeuristicThatNeverOverestimatesFindsTheCheapestPath(
      @ForAll("queries") GridQuery query) {
    double best = Queries.cheapest(query);
    for (Heuristic heuristic :
        Arrays.asList(
            null, Heuristic.OCTILE, Heuristic.EUCLIDEAN, Heuristic.CHEBYSHEV, Heuristic.ZERO)) {
      assertThat(
              searcher
                  .search(
                      Queries.with(query, query.options().withHeuristic(heuristic)), Recorder.OFF)
                  .cost())
          .isCloseTo(best, within(1e-9));
    }
  }

  @Property(seed = "2")
  void aWeightBoundsTheCost(@ForAll("queries") GridQuery query) {
    assertThat(
            searcher
                .search(Queries.with(query, query.options().withWeight(1.7)), Recorder.OFF)
                .cost())
        .isLessThanOrEqualTo(1.7 * Queries.cheapest(query) + 1e-9);
  }

  @Property(seed = "3", tries = 60)
  void listAndHeapTakeTheSameSteps(@ForAll("queries") GridQuery query) {
    RecordedSearch heap = searcher.record(query);
    RecordedSearch list =
        searcher.record(Queries.with(query, query.options().withOpenList(OpenListKind.LIST)));
    assertThat(list.size()).isEqualTo(heap.size());
    for (int step = 0; step < heap.size(); step++) {
      assertThat(list.lineAt(step)).isEqualTo(heap.lineAt(step));
      assertThat(list.cellAt(step)).isEqualTo(heap.cellAt(step));
    }
  }

  @Property(seed = "4", tries = 60)
  void onAnEmptyMapOnlyThePathIsExpanded(
      @ForAll @IntRange(max = 199) int x, @ForAll @IntRange(max = 149) int y) {
    SearchResult result =
        searcher.search(
            new CellGrid(Maps.empty(200, 150)),
            new Cell(70, 20),
            new Cell(x, y),
            Pathfind.DEFAULTS);
    assertThat(result.expanded()).isEqualTo(Math.max(Math.abs(x - 70), Math.abs(y - 20)) + 1);
  }

  /** The open cells are worked out again from the steps alone, and compared at each one. */
  @Property(seed = "5", tries = 25)
  void everyStepCanBeReadBack(@ForAll("largerQueries") GridQuery plain, @ForAll OpenListKind kind) {
    GridQuery query =
        Queries.with(plain, plain.options().withHeuristic(Heuristic.ZERO).withOpenList(kind));
    RecordedSearch search = searcher.record(query);
    assertThat(search.result()).isEqualTo(searcher.search(query, Recorder.OFF));
    Set<Cell> open = new HashSet<>();
    for (int step = 0; step < search.size(); step++) {
      Line line = AStar.CODE.line(search.lineAt(step).id());
      if (line.equals(AStar.START) || line.equals(AStar.NEW)) {
        open.add(search.cellAt(step));
      } else if (line.equals(AStar.EXPAND)) {
        assertThat(search.openListAt(step - 1).bestFirst().get(0).cell())
            .isEqualTo(search.cellAt(step));
        open.remove(search.cellAt(step));
        List<NodeRecord> stored = search.openListAt(step).stored();
        assertThat(stored.stream().map(NodeRecord::cell).collect(Collectors.toSet()))
            .isEqualTo(open);
        for (int slot = 1; kind == OpenListKind.HEAP && slot < stored.size(); slot++) {
          assertThat(NodeRecord.BEST_FIRST.compare(stored.get((slot - 1) / 2), stored.get(slot)))
              .isNegative();
        }
      }
      assertThat(search.step(step).narration()).endsWith(".").doesNotContain("{");
    }
    assertThat(search.openListAt(search.size() - 1).comparisons())
        .isEqualTo(search.result().comparisons());
  }
}
