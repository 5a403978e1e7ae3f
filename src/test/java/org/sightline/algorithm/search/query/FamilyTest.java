package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.Maps;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

/** One table of cases, worked out by hand, that every search must meet. */
class FamilyTest {
  private static final double ROOT_2 = Math.sqrt(2);

  /** The start is the top left and the goal the bottom right. */
  private record Case(String rows, double cheapest, int fewestMoves) {}

  private static final List<Case> CASES =
      List.of(
          new Case(".", 0, 0),
          new Case(".....", 4, 4),
          new Case(".../.../...", 2 * ROOT_2, 2),
          new Case("....../......", 4 + ROOT_2, 5),
          new Case(".#/..", 2, 2),
          new Case(".#/#.", Double.POSITIVE_INFINITY, 0),
          new Case("..#../..#../..#..", Double.POSITIVE_INFINITY, 0),
          new Case(".#.../.#.#./...#.", 10, 10),
          new Case("..../.##./....", 5, 5));

  static Stream<Arguments> everySearchOnEveryCase() {
    return Stream.of(Algorithm.values())
        .filter(algorithm -> algorithm != Algorithm.POLYANYA)
        .flatMap(algorithm -> CASES.stream().map(one -> Arguments.of(algorithm, one)));
  }

  private static GridQuery query(Algorithm algorithm, String rows) {
    CellGrid grid = new CellGrid(Maps.of(rows.split("/", -1)));
    return new GridQuery(
        grid,
        new Cell(0, 0),
        new Cell(grid.width() - 1, grid.height() - 1),
        Pathfind.DEFAULTS.withAlgorithm(algorithm));
  }

  @ParameterizedTest
  @MethodSource
  void everySearchOnEveryCase(Algorithm algorithm, Case one) {
    SearchResult result = new Searcher().search(query(algorithm, one.rows()), Recorder.OFF);
    assertThat(result.found()).isEqualTo(Double.isFinite(one.cheapest()));
    if (result.found()) {
      switch (algorithm) {
        case ASTAR, DIJKSTRA, BIDIRECTIONAL, JPS, IDASTAR, DSTAR_LITE ->
            assertThat(result.cost()).isCloseTo(one.cheapest(), within(1e-9));
        case BFS, IDDFS -> assertThat(result.path()).hasSize(one.fewestMoves() + 1);
        case DFS, GREEDY, HPA ->
            assertThat(result.cost()).isGreaterThanOrEqualTo(one.cheapest() - 1e-9);
        case THETA -> assertThat(result.cost()).isLessThanOrEqualTo(one.cheapest() + 1e-9);
        case POLYANYA -> throw new AssertionError("It searches a mesh, and not cells");
      }
    }
  }

  @Test
  void thetaRunsStraightOverOpenGround() {
    assertThat(
            new Searcher().search(query(Algorithm.THETA, "...../...../...../....."), Recorder.OFF))
        .matches(result -> result.cost() == 5 && result.path().size() == 2);
  }

  @Test
  void jpsOnCostlyGroundIsWarnedOfAndItsMissIsMeasured() {
    GridQuery query = query(Algorithm.JPS, ".../.9./...");
    RecordedSearch search = new Searcher().record(query);
    assertThat(query.caveat()).get().asString().startsWith("JPS cannot work on costly ground");
    // Through the middle, 9√2 + √2; round it, 1 + √2 + 1.
    assertThat(
            Caveats.miss(search.result().cost(), search.baseline().cheapest().orElseThrow(), true))
        .isEqualTo("Here it costs 14.14: 314.2% more than the cheapest on the grid (3.41).");
  }

  @Test
  void manhattanOverestimatesJustOffTheGoalsRowAndColumn() {
    GridQuery plain = query(Algorithm.ASTAR, ".../.../...");
    GridQuery query =
        new GridQuery(
            plain.grid(),
            plain.start(),
            plain.goal(),
            plain.options().withHeuristic(Heuristic.MANHATTAN));
    assertThat(HeuristicReport.of(query).overestimated())
        .containsExactly(new Cell(0, 0), new Cell(1, 0), new Cell(0, 1), new Cell(1, 1));
  }

  @ParameterizedTest
  @EnumSource(
      names = {"DSTAR_LITE", "HPA", "POLYANYA"},
      mode = EnumSource.Mode.EXCLUDE)
  void aSearchTooBigToRecordWholeStillAnswersAndSteps(Algorithm algorithm) {
    GridQuery query = query(algorithm, "....#..../..#.#.#../..#.#.#../..#...#..");
    RecordedSearch search = new Searcher(12).record(query);
    assertThat(search.isWhole()).isFalse();
    assertThat(search.result()).isEqualTo(new Searcher().search(query, Recorder.OFF));
    assertThat(IntStream.range(0, search.size()).mapToObj(step -> search.step(step).narration()))
        .filteredOn(sentence -> sentence.startsWith("Expand"))
        .hasSize(search.result().expanded());
  }
}
