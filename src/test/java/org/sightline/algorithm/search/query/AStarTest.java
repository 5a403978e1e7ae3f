package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.OpenListKind;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

class AStarTest {
  private static RecordedSearch record(Scenario map, Cell start, Cell goal, Pathfind options) {
    return new Searcher().record(new GridQuery(new CellGrid(map), start, goal, options));
  }

  private static List<String> sentences(RecordedSearch search) {
    return IntStream.range(0, search.size())
        .mapToObj(step -> search.step(step).narration())
        .toList();
  }

  @Test
  void theNarrationGivesTheRealNumbers() {
    RecordedSearch search =
        record(Maps.of(".#", "3."), new Cell(0, 0), new Cell(1, 1), Pathfind.DEFAULTS);
    assertThat(sentences(search))
        .containsSubsequence(
            "Open the start, (0, 0), with g = 0. The octile heuristic estimates the way to the"
                + " goal, (1, 1), as h = 1.41.",
            "Expand (0, 0): it is the only open cell, with f = 1.41.",
            "Skip (1, 0), east of (0, 0): it is a wall.",
            "Open (0, 1) from (0, 0): g = 0 + 1 × 3 for costly ground = 3 and h = 1, so"
                + " f = 4.",
            "Skip (-1, 0), west of (0, 0): it is off the map.",
            "Skip (1, 1): the move from (0, 0) would cut the corner of (1, 0), which is a wall.",
            "Skip (0, 0): it is closed already, with g = 0.",
            "Go back from (1, 1) to its parent, (0, 1), from which it was reached.",
            "(0, 0) is the start, so the path is complete: 3 cells at a cost of 4.");
  }

  @Test
  void aCellsHistoryTellsHowItGotCheaper() {
    // Entering (1, 1) costs 9√2 diagonally, but 1 + 9 by way of (1, 0).
    RecordedSearch search =
        record(Maps.of("..", ".9"), new Cell(0, 0), new Cell(1, 1), Pathfind.DEFAULTS);
    List<NodeRecord> history = search.history(new Cell(1, 1));
    assertThat(history)
        .extracting(NodeRecord::change)
        .containsExactly(Change.OPENED, Change.MADE_CHEAPER, Change.CLOSED);
    assertThat(history)
        .extracting(NodeRecord::parent)
        .containsExactly(new Cell(0, 0), new Cell(1, 0), new Cell(1, 0));
    assertThat(search.step(history.get(1).step()).narration())
        .startsWith("(1, 1) is cheaper through (1, 0): 10 < 12.73.");
    assertThat(sentences(search))
        .anyMatch(
            sentence ->
                sentence.endsWith("(0, 1) ties on f and h, so the one nearer the top goes first."));
  }

  @Test
  void aPlainListComparesEachEntryButOne() {
    // The second take scans the start's eight neighbours; the first had only the start.
    Pathfind list = Pathfind.DEFAULTS.withOpenList(OpenListKind.LIST);
    assertThat(
            record(Maps.empty(3, 3), new Cell(1, 1), new Cell(2, 1), list).result().comparisons())
        .isEqualTo(7);
  }

  @Test
  void startEqualToGoalIsAPathOfOneCell() {
    SearchResult result =
        record(Maps.of("."), new Cell(0, 0), new Cell(0, 0), Pathfind.DEFAULTS).result();
    assertThat(result.path()).containsExactly(new Cell(0, 0));
    assertThat(result.cost()).isZero();
  }

  @Test
  void thePathGrowsBackFromTheGoal() {
    RecordedSearch search =
        record(Maps.of("..."), new Cell(0, 0), new Cell(2, 0), Pathfind.DEFAULTS);
    assertThat(
            IntStream.range(search.size() - 5, search.size())
                .map(step -> search.pathAt(step).size()))
        .containsExactly(0, 0, 2, 3, 3);
  }

  /** Two diagonals are 2.828, and one is 1.414. */
  @Test
  void aSumThatRoundingSpoilsIsNotCalledEqual() {
    RecordedSearch search =
        new Searcher()
            .record(
                new GridQuery(
                    new CellGrid(Maps.empty(4, 4)),
                    new Cell(0, 0),
                    new Cell(3, 3),
                    Pathfind.DEFAULTS));
    assertThat(IntStream.range(0, search.size()).mapToObj(step -> search.step(step).narration()))
        .contains(
            "Open (1, 1) from (0, 0): g = 0 + 1.41 = 1.41 and h = 2.83, so f = 4.24.",
            "Open (2, 2) from (1, 1): g = 1.41 + 1.41 ≈ 2.83 and h = 1.41, so f = 4.24.",
            "Open (2, 1) from (1, 1): g = 1.41 + 1 = 2.41 and h = 2.41, so f ≈ 4.83.");
  }
}
