package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sightline.Graphs.TRAP;
import static org.sightline.Graphs.names;
import static org.sightline.Graphs.search;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Graphs;
import org.sightline.Maps;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.SearchTable;
import org.sightline.algorithm.search.recording.SearchTree;
import org.sightline.api.Cell;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Ties;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.terrain.CellGrid;

/** The expected orders were worked out by hand. */
class DrawnGraphTest {
  @ParameterizedTest
  @CsvSource({
    "false, false, S B C A G, 6",
    "true, false, S B C A C G, 5",
    "false, true, S B C A C G, 5"
  })
  void anInconsistentHeuristicNeedsReopeningOrTreeSearch(
      boolean reopen, boolean tree, String order, double cost) {
    RecordedSearch search = search(TRAP, Pathfind.DEFAULTS.withReopen(reopen).withTree(tree));
    assertThat(names(search.order())).isEqualTo(order);
    assertThat(search.result().cost()).isEqualTo(cost);
    assertThat(search.query().caveat().isPresent()).isEqualTo(cost == 6);
    assertThat(search.lineAt(0).listing().rows().toString().contains("reopen")).isEqualTo(reopen);
  }

  /**
   * After S and M, the nodes A, N and Z all have f = 3. They were opened in the order N, Z, A, and
   * Z has the lowest h.
   */
  @ParameterizedTest
  @CsvSource({"LOW_H, Z N A", "NAME, A N Z", "OLDEST, N Z A", "NEWEST, A Z N"})
  void tiesAreBrokenAsAsked(Ties ties, String order) {
    assertThat(
            names(
                search(
                        Graphs.of(true, "S M 1, S N 2, S Z 3, M A 0", "N 1, A 2"),
                        Pathfind.DEFAULTS.withTies(ties))
                    .order()))
        .isEqualTo("S M " + order);
  }

  @ParameterizedTest
  @CsvSource({
    "BFS, LOW_H, S A B C",
    "BFS, NEWEST, S B A C",
    "DFS, LOW_H, S A C B",
    "DFS, NAME, S A C B",
    "DFS, NEWEST, S B A C",
    "IDDFS, NAME, S S A B S A C B S A C B"
  })
  void aQueueOrAStackBreaksTiesAmongSiblings(Algorithm algorithm, Ties ties, String order) {
    assertThat(
            names(
                search(
                        Graphs.of(true, "S B 1, S A 1, A C 1", ""),
                        Pathfind.DEFAULTS.withAlgorithm(algorithm).withTies(ties))
                    .order()))
        .isEqualTo(order);
  }

  @Test
  void costsThatAreEqualAsWrittenTie() {
    assertThat(
            names(
                search(
                        Graphs.of(true, "S X 0.1, X A 0.2, S B 0.3, A G 1", ""),
                        Pathfind.DEFAULTS.withTies(Ties.NAME))
                    .order()))
        .isEqualTo("S X A B G");
    assertThat(
            Graphs.query(Graphs.of(true, "S A 0.1, A G 0.7", "S 0.8, A 0.7"), Pathfind.DEFAULTS)
                .report()
                .isConsistent())
        .isTrue();
  }

  @Test
  void theHighestCostsAddUp() {
    assertThat(
            search(
                    Graphs.of(true, "S A 1000000000, A G 999999999.25", "S 1000000000"),
                    Pathfind.DEFAULTS.withWeight(100))
                .result()
                .cost())
        .isEqualTo(1_999_999_999.25);
  }

  @Test
  void treeSearchOnACycleGivesUpAndSaysWhy() {
    RecordedSearch search = search(Graphs.of(false, "S A 1", ""), Pathfind.DEFAULTS.withTree(true));
    assertThat(search.result().gaveUp()).isTrue();
    assertThat(search.step(search.size() - 1).narration()).startsWith("It has made 100,000 paths");
    assertThat(Caveats.afterwards(search.query(), search.result(), search.baseline()).orElseThrow())
        .contains("there may be a route");
  }

  @Test
  void theTableHasTheFrontierAndTheClosedSetAfterEachExpansion() {
    SearchTable table = new SearchTable(search(TRAP, Pathfind.DEFAULTS.withReopen(true)));
    assertThat(table.headings()).containsExactly("Step", "Expanded", "Frontier, with f", "Closed");
    assertThat(table.rows())
        .map(row -> String.join("|", row.cells()).replace('\u00a0', ' '))
        .containsExactly(
            "0||S 2|",
            "1|S 2|B 2, A 5|S",
            "2|B 2|C 4, A 5|S, B",
            "3|C 4|A 5, G 6|S, B, C",
            "4|A 5|C 3, G 6|S, B, A",
            "5|C 3|G 5|S, B, A, C",
            "6|G 5||S, B, A, C, G");
  }

  @Test
  void theTreeHasABranchForEachPathThatWasKept() {
    RecordedSearch search = search(TRAP, Pathfind.DEFAULTS.withReopen(true));
    assertThat(SearchTree.at(search, 0).branches())
        .map(
            branch ->
                branch.made().place()
                    + "<"
                    + branch.parent()
                    + (branch.expanded() == SearchTree.NEVER ? "?" : ""))
        .containsExactly("S<-1", "A<0", "B<0", "C<2", "G<3?", "C<1", "G<5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "max(dx, dy)|true",
        "MAX(dx,dy) + 0.41 × min(dx,dy)|true",
        "max(dx,dy) + (sqrt(2)-1)*min(dx,dy)|true",
        "√(dx² + dy²)|true",
        "dx + dy|false",
        "dx * dx|false",
        "1 / dx - 9|true"
      })
  void aFormulaIsJudgedOnAGrid(String formula, boolean sound) {
    HeuristicReport report =
        HeuristicReport.of(
            new GridQuery(
                new CellGrid(Maps.empty(9, 7)),
                new Cell(8, 6),
                new Cell(0, 0),
                Pathfind.DEFAULTS.withHeuristic(Estimate.parse(formula))));
    assertThat(List.of(report.isAdmissible(), report.isConsistent())).containsOnly(sound);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "dx +", "max(dx)", "(dx", "dz", "sin(dx)", "dx;dy", "System.exit(1)"})
  void whatIsNoFormulaIsRefused(String typed) {
    assertThatThrownBy(() -> Estimate.parse(typed))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("dx");
  }
}
