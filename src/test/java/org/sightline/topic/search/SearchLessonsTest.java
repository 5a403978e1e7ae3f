package org.sightline.topic.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sightline.Played;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;

/** Every claim that the search lessons make. */
class SearchLessonsTest {
  private static SearchResult search(Scenario scenario, int tank) {
    return Topics.ALL
        .debug(scenario)
        .at(Position.endOf(1), scenario.tanks().get(tank).id())
        .search()
        .search()
        .result();
  }

  @Test
  void theFirstSearchTriesThePocketAndThenGoesUnderIt() {
    Scenario scenario = Bundled.lesson("first-search");
    RecordedSearch search =
        Topics.ALL.debug(scenario).at(Position.endOf(1), null).search().recorded().orElseThrow();
    assertThat(search.history(new Cell(6, 3)))
        .last()
        .extracting(NodeRecord::change)
        .isEqualTo(Change.CLOSED);
    assertThat(search.result().path()).contains(new Cell(6, 6));
  }

  @Test
  void theWayRoundTheCostlyGroundIsCheaper() {
    Scenario scenario = Bundled.lesson("costly-ground");
    int straight = IntStream.rangeClosed(2, 12).map(x -> scenario.tiles().cost(x, 3)).sum();
    assertThat(scenario.bookmarks().get(3).caption())
        .contains(
            "straight through " + straight, "costs " + Narration.exact(search(scenario, 0).cost()));
    assertThat(search(scenario, 0).cost()).isCloseTo(5 + 6 * Math.sqrt(2), within(1e-9));
  }

  @Test
  void theListComparesMoreThanTwiceAsMuchAsTheHeap() {
    Scenario scenario = Bundled.lesson("list-against-heap");
    assertThat(search(scenario, 0).path()).isEqualTo(search(scenario, 1).path());
    assertThat(search(scenario, 0).comparisons())
        .isGreaterThan(2 * search(scenario, 1).comparisons());
  }

  @Test
  void theSmoothTankDrivesLessAndArrivesFirst() {
    Played played = Played.of(Bundled.lesson("smoothing"), 999);
    assertThat(played.distance("smooth")).isLessThan(played.distance("plain"));
    assertThat(played.first("smooth", EventType.ARRIVED).frame())
        .isLessThan(played.first("plain", EventType.ARRIVED).frame());
  }

  @Test
  void thereIsASearchForEachCellThatThePlayerEnters() {
    Played played = Played.of(Bundled.lesson("moving-target"), 999);
    List<Cell> cells =
        played.track("p1").stream().map(body -> played.scenario().cellAt(body.at())).toList();
    long entered =
        IntStream.range(1, cells.size())
            .filter(f -> !cells.get(f).equals(cells.get(f - 1)))
            .count();
    assertThat(played.events("t1", EventType.PLANNED)).hasSize((int) entered + 1);
  }

  @Test
  void theGuidedSearchesExpandFewerCellsAndGreedyWadesThroughTheCostlyGround() {
    Scenario four = Bundled.lesson("four-searches");
    assertThat(
            List.of(
                search(four, 3).expanded(), search(four, 2).expanded(), search(four, 1).expanded()))
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(search(Bundled.lesson("misleading-heuristic"), 0).cost()).isEqualTo(23);
  }

  @Test
  void aFailedSearchExpandsEveryCellInReach() {
    // 14 by 7 cells, less a ring of 8 walls and the 5 cells inside it.
    assertThat(search(Bundled.lesson("no-route"), 0))
        .matches(result -> !result.found() && result.expanded() == 98 - 8 - 5);
  }
}
