package org.sightline.topic.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sightline.Maps.centre;
import static org.sightline.course.lesson.Bundled.lesson;
import static org.sightline.course.lesson.Claims.answer;
import static org.sightline.course.lesson.Claims.frames;
import static org.sightline.course.lesson.Claims.moment;
import static org.sightline.course.lesson.Claims.paint;
import static org.sightline.course.lesson.Claims.play;
import static org.sightline.course.lesson.Claims.question;
import static org.sightline.course.lesson.Claims.said;
import static org.sightline.course.lesson.Claims.with;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.Played;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.heuristic.Heuristic;

/** The captions, questions and things to try of the search lessons. */
class SearchClaimsTest {
  private static final double ROOT_2 = Math.sqrt(2);

  private static RecordedSearch search(Scenario scenario, int tank) {
    return Topics.ALL
        .debug(scenario)
        .at(Position.endOf(1), scenario.tanks().get(tank).id())
        .search()
        .recorded()
        .orElseThrow();
  }

  private static RecordedSearch search(String stem) {
    return search(lesson(stem), 0);
  }

  private static SearchResult result(Scenario scenario) {
    return search(scenario, 0).result();
  }

  private static Scenario using(String stem, Algorithm algorithm) {
    return with(lesson(stem), "t1", "algorithm", algorithm);
  }

  private static List<Cell> expanded(RecordedSearch search) {
    return IntStream.range(0, search.result().expanded())
        .mapToObj(count -> search.cellAt(search.stepOfExpansion(count)))
        .toList();
  }

  private static NodeRecord opened(RecordedSearch search, int x, int y) {
    return search.history(new Cell(x, y)).get(0);
  }

  private static double cheapest(Scenario scenario, int moves) {
    return Oracles.cheapest(
        scenario.tiles(),
        scenario.cellAt(scenario.tanks().get(0).at()),
        scenario.cellAt(scenario.players().get(0).at()),
        moves);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "first-search | 1 | from (2, 3)",
        "first-search | 3 | Expand (4, 5)",
        "first-search | 4 | Expand (8, 6)",
        "first-search | 5 | The path has",
        "breadth-first | 1 | (3, 2) at the back",
        "breadth-first | 3 | Expand (6, 1)",
        "breadth-first | 4 | expanded 56 cells",
        "depth-first | 1 | Push (3, 2) on top",
        "depth-first | 2 | Expand (0, 6)",
        "depth-first | 3 | Expand (3, 5)",
        "depth-first | 4 | Push (6, 2) on top",
        "depth-first | 5 | 25 cells and costs 24; the search expanded 56 cells",
        "dijkstra | 3 | Expand (5, 1)",
        "dijkstra | 4 | costs 7",
        "greedy | 3 | Expand (6, 1)",
        "greedy | 4 | costs 19; the search expanded 20",
        "a-star | 4 | Expand (0, 5)",
        "a-star | 5 | costs 15",
        "costly-ground | 1 | Expand (4, 3): its f, 11",
        "costly-ground | 3 | Expand (5, 0): its f, 13.49",
        "costly-ground | 4 | costs 13.49",
        "misleading-heuristic | 3 | Expand (8, 3)",
        "misleading-heuristic | 4 | costs 23; the search expanded 12",
        "weighted | 1 | h = 18",
        "weighted | 3 | Expand (5, 3): its f, 16",
        "weighted | 4 | costs 12; the search expanded 10",
        "list-against-heap | 1 | Expand (10, 8)",
        "list-against-heap | 3 | Expand (13, 4)",
        "list-against-heap | 4 | The path has",
        "smoothing | 1 | The path has",
        "smoothing | 2 | Look for the farthest",
        "smoothing | 3 | (12, 9) is clear, so aim there and leave out 10",
        "moving-target | 1 | The path has",
        "moving-target | 3 | has moved, so search again",
        "no-route | 1 | Expand (7, 3)",
        "no-route | 3 | Expand (0, 0)",
        "no-route | 4 | after expanding 85 cells",
        "bidirectional | 1 | Expand (10, 4) on the backward side",
        "bidirectional | 2 | Expand (7, 1) on the backward side",
        "bidirectional | 3 | meet at (7, 2)",
        "bidirectional | 4 | 3.41 + 12.24 ≈ 15.66, the cheapest meeting",
        "bidirectional | 5 | no less than the best meeting, 15.66",
        "jump-points | 1 | The scan north from (1, 5)",
        "jump-points | 2 | (5, 1) is not the goal",
        "jump-points | 3 | stops at (7, 1), as a wall beside it has just ended",
        "jump-points | 4 | expanded 5 cells",
        "theta-star | 1 | Reach (3, 5) from (1, 5)",
        "theta-star | 2 | Reach (3, 4) from (1, 5), with g = 2.24",
        "theta-star | 3 | Reach (7, 1) from (6, 1)",
        "theta-star | 4 | 3 cells and costs 10.88",
        "four-searches | 1 | Expand (5, 3)",
        "four-searches | 2 | so the path is complete",
        "four-searches | 3 | so the path is complete",
        "four-searches | 4 | expanded 165 cells"
      })
  void aBookmarkStandsOnTheStepThatItsCaptionDescribes(String stem, int bookmark, String words) {
    assertThat(said(stem, bookmark)).contains(words);
  }

  @ParameterizedTest
  @CsvSource({
    "first-search, 8",
    "breadth-first, 4",
    "dijkstra, 4",
    "a-star, 4",
    "costly-ground, 8",
    "bidirectional, 8",
    "jump-points, 8"
  })
  void thePathIsACheapestOne(String stem, int moves) {
    assertThat(search(stem).result().cost()).isCloseTo(cheapest(lesson(stem), moves), within(1e-6));
  }

  @Test
  void theFirstSearchWastesNothingPastTheWallAndGoesOverWhenBlocked() {
    RecordedSearch search = search("first-search");
    List<Cell> expanded = expanded(search);
    assertThat(search.result().path())
        .containsAll(expanded.subList(expanded.indexOf(new Cell(8, 6)), expanded.size()));
    assertThat(result(paint(lesson("first-search"), 6, 6, 1, 1, Tiles.WALL)).path())
        .contains(new Cell(6, 0));
  }

  @Test
  void breadthFirstSpreadsInRingsAndIgnoresCostlyGround() {
    Scenario scenario = lesson("breadth-first");
    RecordedSearch search = search(scenario, 0);
    List<Double> moves =
        expanded(search).stream()
            .map(cell -> Oracles.cheapest(scenario.tiles(), new Cell(3, 3), cell, 4))
            .toList();
    assertThat(moves).isSorted();
    // The start, 4 cells at one move, and 8 at two less a wall; each expansion is 6 steps.
    assertThat(moves.subList(11, 13)).containsExactly(2.0, 3.0);
    assertThat(cheapest(scenario, 4)).isEqualTo(Double.parseDouble(answer("breadth-first")));
    assertThat(cheapest(paint(scenario, 5, 0, 1, 2, Tiles.WALL), 4)).isEqualTo(10);
    assertThat(result(paint(scenario, 4, 1, 3, 1, 9)).path())
        .isEqualTo(search.result().path())
        .contains(new Cell(5, 1));
  }

  @Test
  void depthFirstBacktracksLeavesThePlayerWaitingAndIsCompleteButNotOptimal() {
    Scenario scenario = lesson("depth-first");
    RecordedSearch search = search(scenario, 0);
    List<Cell> expanded = expanded(search);
    assertThat(scenario.tiles()).isEqualTo(lesson("breadth-first").tiles());
    assertThat(expanded)
        .containsSequence(new Cell(2, 5), new Cell(2, 4), new Cell(3, 5))
        .hasSameSizeAs(expanded(search("breadth-first")))
        .doesNotHaveDuplicates();
    assertThat(opened(search, 3, 5).parent()).isEqualTo(new Cell(2, 5));
    assertThat(opened(search, 7, 3).parent()).isEqualTo(opened(search, 6, 2).parent());
    assertThat(opened(search, 7, 3).step()).isLessThan(opened(search, 6, 2).step());
    assertThat(search.result().cost()).isEqualTo(24);
    assertThat(cheapest(scenario, 4)).isEqualTo(8);
  }

  @Test
  void theHeuristicOfTheAStarLessonIsAdmissibleAndConsistent() {
    Scenario scenario = lesson("a-star");
    RecordedSearch search = search(scenario, 0);
    for (Cell cell : expanded(search)) {
      NodeRecord here = opened(search, cell.x(), cell.y());
      assertThat(here.h())
          .isLessThanOrEqualTo(Oracles.cheapest(scenario.tiles(), cell, new Cell(11, 3), 4));
      if (here.parent() instanceof Cell parent) {
        assertThat(opened(search, parent.x(), parent.y()).h() - here.h()).isLessThanOrEqualTo(1);
      }
    }
  }

  @Test
  void dijkstraLeavesTheCostlyGroundThatBreadthFirstCrosses() {
    RecordedSearch search = search("dijkstra");
    Tiles tiles = lesson("dijkstra").tiles();
    assertThat(opened(search, 4, 2).g()).isEqualTo(1 + 9);
    assertThat(expanded(search)).allMatch(cell -> tiles.cost(cell.x(), cell.y()) == 1);
    assertThat(answer("dijkstra")).isEqualTo("Never");
    assertThat(search.result().path()).hasSize(7 + 1);
    SearchResult straight = result(using("dijkstra", Algorithm.BFS));
    assertThat(straight.path()).hasSize(5 + 1);
    assertThat(straight.cost()).isEqualTo(1 + 9 + 9 + 1 + 1);
  }

  @Test
  void greedyKeepsToTheCorridorUnlessItIsBlocked() {
    Scenario scenario = lesson("greedy");
    RecordedSearch search = search(scenario, 0);
    assertThat(expanded(search)).isEqualTo(search.result().path()).doesNotContain(new Cell(0, 4));
    // Eleven across, and either four or two legs of two.
    assertThat(search.result().cost()).isEqualTo(11 + 4 * 2);
    assertThat(cheapest(scenario, 4)).isEqualTo(11 + 2 * 2);
    assertThat(result(paint(scenario, 8, 2, 1, 1, Tiles.WALL)).cost()).isEqualTo(15);
  }

  @Test
  void aStarGivesUpTheCorridorAndWithNoHeuristicIsDijkstra() {
    Scenario scenario = lesson("a-star");
    RecordedSearch search = search(scenario, 0);
    assertThat(scenario.tiles()).isEqualTo(lesson("greedy").tiles());
    assertThat(expanded(search).subList(0, 4)).isEqualTo(expanded(search("greedy")).subList(0, 4));
    assertThat(opened(search, 6, 2).f()).isEqualTo(11 + 6);
    assertThat(opened(search, 0, 5).f()).isEqualTo(2 + 13);
    assertThat(expanded(search(using("a-star", Algorithm.DIJKSTRA), 0)))
        .hasSizeGreaterThan(search.result().expanded())
        .isEqualTo(expanded(search(with(scenario, "t1", "heuristic", Heuristic.ZERO), 0)));
  }

  @Test
  void theCostlyGroundIsNeverExpandedUntilItSpansTheMap() {
    Scenario scenario = lesson("costly-ground");
    RecordedSearch search = search(scenario, 0);
    assertThat(opened(search, 5, 3).f()).isEqualTo(3 + 4 + 7);
    assertThat(expanded(search)).allMatch(cell -> scenario.tiles().cost(cell.x(), cell.y()) == 1);
    assertThat(answer("costly-ground")).isEqualTo("None");
    assertThat(result(paint(scenario, 5, 0, 4, 7, 4)).path())
        .hasSize(12)
        .allMatch(cell -> cell.y() == 3);
  }

  @Test
  void aHeavyWeightMisleadsAsGreedDoes() {
    assertThat(cheapest(lesson("misleading-heuristic"), 8)).isCloseTo(13.49, within(0.005));
    RecordedSearch heavy =
        search(with(using("misleading-heuristic", Algorithm.ASTAR), "t1", "weight", 5.0), 0);
    assertThat(heavy.result().cost()).isEqualTo(23);
    assertThat(heavy.baseline().heuristic().overestimateCount()).isPositive();
  }

  @Test
  void aWeightTradesCostForCellsWithinItsBound() {
    Scenario scenario = lesson("weighted");
    double cheapest = cheapest(scenario, 8);
    assertThat(cheapest).isCloseTo(5 + 4 * ROOT_2, within(1e-9));
    assertThat(Double.parseDouble(answer("weighted"))).isCloseTo(2 * cheapest, within(0.005));
    assertThat(result(scenario).cost()).isEqualTo(6 + 3 * 2);
    assertThat(result(with(scenario, "t1", "weight", 1.0)).expanded()).isEqualTo(17);
    assertThat(result(with(scenario, "t1", "weight", 1.2)).cost())
        .isCloseTo(cheapest, within(1e-6));
  }

  @Test
  void theListComparesEveryOtherOpenCellAtEachExpansion() {
    Scenario scenario = lesson("list-against-heap");
    RecordedSearch list = search(scenario, 0);
    assertThat(expanded(list)).isEqualTo(expanded(search(scenario, 1)));
    assertThat(list.result().comparisons())
        .isEqualTo(
            IntStream.range(0, list.result().expanded()).mapToLong(list::openAfterExpansion).sum());
    assertThat(said("list-against-heap", 3)).contains("of the 41 open cells");
    assertThat(answer("list-against-heap"))
        .isEqualTo("" + list.openAfterExpansion(expanded(list).indexOf(new Cell(13, 4))));
    Scenario open = paint(scenario, 20, 0, 1, 16, Tiles.GROUND);
    assertThat(search(open, 1).result().comparisons()).isLessThan(result(open).comparisons());
  }

  @Test
  void theSeventhRunFromTheEndIsTheFirstThatTheBodyFits() {
    Scenario scenario = lesson("smoothing");
    List<Cell> plan = result(scenario).path();
    assertThat(plan).isEqualTo(search(scenario, 1).result().path());
    List<Cell> clear =
        plan.stream()
            .skip(1)
            .filter(
                cell ->
                    Oracles.obstacles(scenario)
                            .distance(Oracles.line(centre(1, 6), scenario.centreOf(cell)))
                        >= 12)
            .toList();
    assertThat(question("smoothing").cells())
        .containsExactly(clear.get(clear.size() - 1))
        .containsExactly(plan.get(plan.size() - 7));
    assertThat(frames(play(scenario), "smooth", EventType.ARRIVED))
        .containsExactly(moment("smoothing", 4).frame());
  }

  @ParameterizedTest
  @ValueSource(doubles = {4, 15})
  void smoothingFitsAnyBody(double radius) {
    Played played = play(Maps.set(lesson("smoothing"), "smooth", "radius", radius)).checkMotion();
    assertThat(played.events("smooth", EventType.ARRIVED)).hasSize(1);
  }

  @Test
  void theMovingTargetCostsTwentyFiveSearchesAndASlowOneIsCaughtEarly() {
    Played played = play(lesson("moving-target"));
    // It waits for 20 frames, then needs 6 at 3 px to leave its cell from the centre.
    assertThat(frames(played, "t1", EventType.PLANNED)).hasSize(25).startsWith(1, 26);
    assertThat(answer("moving-target")).contains("search again");
    assertThat(frames(played, "t1", EventType.ARRIVED))
        .containsExactly(moment("moving-target", 4).frame());
    Played slow = play(Maps.set(played.scenario(), "p1", "speed", 1.0));
    assertThat(slow.track("p1").get(slow.first("t1", EventType.ARRIVED).frame()).at().x())
        .isLessThan(6 * 32);
  }

  @Test
  void oneGapInTheRingSavesNearlyAllTheWork() {
    assertThat(answer("no-route")).contains("" + (98 - 8 - 5));
    assertThat(result(paint(lesson("no-route"), 8, 3, 1, 1, Tiles.GROUND)).expanded()).isEqualTo(9);
  }

  @Test
  void bothEndsExpandFewerCellsAndTheFirstMeetingIsNotTheBest() {
    RecordedSearch both = search("bidirectional");
    SearchResult alone = result(using("bidirectional", Algorithm.ASTAR));
    assertThat(both.result().expanded()).isEqualTo(52);
    assertThat(alone.expanded()).isEqualTo(82);
    assertThat(alone.cost()).isCloseTo(10 + 4 * ROOT_2, within(1e-6));
    assertThat(said("bidirectional", 3)).contains("6.41 + 10.41 ≈ 16.83");
    assertThat(answer("bidirectional")).startsWith("No");
    List<Cell> early = expanded(both).subList(0, expanded(both).indexOf(new Cell(7, 1)));
    assertThat(early).filteredOn(cell -> cell.x() > 7).hasSizeGreaterThan(early.size() / 2);
  }

  @Test
  void jumpPointsAndThetaBothImproveOnAStar() {
    for (String stem : List.of("jump-points", "theta-star")) {
      SearchResult plain = result(using(stem, Algorithm.ASTAR));
      assertThat(plain.expanded()).isEqualTo(29);
      assertThat(plain.cost()).isCloseTo(3 + 6 * ROOT_2, within(1e-6));
    }
    assertThat(question("jump-points").cells())
        .containsExactly(expanded(search("jump-points")).get(2));
    SearchResult theta = search("theta-star").result();
    assertThat(theta.path()).containsExactly(new Cell(1, 5), new Cell(6, 1), new Cell(10, 3));
    assertThat(theta.cost()).isCloseTo(Math.hypot(5, 4) + Math.hypot(4, 2), within(1e-6));
    assertThat(answer("theta-star")).isEqualTo("Two");
  }

  @Test
  void theFourSearchesDifferOnlyInTheirWork() {
    Scenario scenario = lesson("four-searches");
    List<SearchResult> results =
        IntStream.of(3, 2, 0, 1).mapToObj(tank -> search(scenario, tank).result()).toList();
    assertThat(results).extracting(SearchResult::expanded).isSorted();
    assertThat(results)
        .allSatisfy(each -> assertThat(each.cost()).isCloseTo(cheapest(scenario, 8), within(1e-6)));
    assertThat(answer("four-searches")).isEqualTo(scenario.tanks().get(3).id());
  }
}
