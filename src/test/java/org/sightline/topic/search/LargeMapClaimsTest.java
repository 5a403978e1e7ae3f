package org.sightline.topic.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Claims;
import org.sightline.session.edit.Generator;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.PlanSize;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

class LargeMapClaimsTest {
  private static final String STEM = "one-large-map";

  /** The results of astar, landmarks, hpa and polyanya. */
  private static List<SearchResult> results(Scenario scenario) {
    return Topics.ALL.debug(scenario).at(new Position(1, Position.LAST), "astar").panes().stream()
        .map(pane -> pane.search().search().result())
        .toList();
  }

  @Test
  void theMapIsGenerated() {
    assertThat(lesson(STEM).tiles()).isEqualTo(Generator.ROOMS.tiles(160, 100, 1));
    assertThat(new CellGrid(lesson(STEM)).census().cells()).isEqualTo(9388);
  }

  @Test
  void theRoutesCompareAsTheCaptionsSay() {
    List<SearchResult> results = results(lesson(STEM));
    double cheapest = Oracles.cheapest(lesson(STEM).tiles(), new Cell(2, 2), new Cell(157, 97), 8);
    assertThat(results.get(0).cost()).isCloseTo(cheapest, within(1e-6));
    assertThat(results.get(1).cost()).isCloseTo(cheapest, within(1e-6));
    assertThat(results.get(2).cost() / cheapest).isCloseTo(1.01, within(0.005));
    assertThat(results.get(3).cost() / 32 / cheapest).isCloseTo(0.95, within(0.005));
    assertThat(Claims.answer(STEM)).isEqualTo("polyanya");
    assertThat(Claims.frames(Claims.play(lesson(STEM)), "polyanya", EventType.ARRIVED))
        .containsExactly(lesson(STEM).bookmarks().get(3).frame());
    assertThat(Claims.moment(STEM, 4).tankStates())
        .filteredOn(tank -> tank.status().isSuccess())
        .hasSize(1);
  }

  @Test
  void theWorkComparesAsTheCaptionsSay() {
    List<SearchResult> results = results(lesson(STEM));
    assertThat(results.get(0).expanded()).isEqualTo(8620);
    assertThat(results.subList(1, 4)).allMatch(result -> result.expanded() < 8620 / 5);
    Beforehand landmarks = results.get(1).beforehand();
    assertThat(landmarks.expanded() / 8620).isEqualTo(18);
    assertThat((double) landmarks.expanded()).isCloseTo(160_000, within(5000.0));
    assertThat(8620 - results.get(1).expanded()).isCloseTo(7600, within(100));
    assertThat(results.subList(2, 4))
        .extracting(SearchResult::beforehand)
        .allMatch(
            work -> work.bytes() < landmarks.bytes() && work.expanded() < landmarks.expanded());
  }

  @Test
  void hpaIsGivenTheSizeOfItsAbstractGraph() {
    Pathfind hpa = Pathfind.DEFAULTS.withAlgorithm(Algorithm.HPA).withCluster(3);
    Scenario twoClusters = Maps.chase(Maps.empty(6, 3), Maps.centre(0, 0), Maps.centre(5, 0), hpa);
    Moment planned = Topics.ALL.debug(twoClusters).at(new Position(1, Position.LAST), "t1");
    // One opening has one pair of entrances, and the edge between them.
    assertThat(planned.acting(Chaser.class).flatMap(Chaser::planSize))
        .contains(new PlanSize(160, 2, 1));
  }

  @Test
  void aShortTripRestsOnTheSameWork() {
    List<SearchResult> near = results(Maps.set(lesson(STEM), "p1", "at", Maps.centre(4, 4)));
    assertThat(near).allMatch(result -> result.found() && result.expanded() < 50);
    assertThat(near.stream().map(SearchResult::beforehand))
        .isEqualTo(results(lesson(STEM)).stream().map(SearchResult::beforehand).toList());
  }

  @Test
  void eachCanBeAddedToAComparisonAndIsRemovedWithIt() {
    Scenario alone = lesson("nearest-place");
    Scenario compared =
        ComparedSearches.withLandmarks(
            ComparedSearches.with(
                ComparedSearches.with(alone.withCompare(true), Algorithm.HPA), Algorithm.POLYANYA));
    assertThat(ScenarioCheck.firstProblem(compared)).isEmpty();
    assertThat(compared.tanks())
        .extracting(Tank::id)
        .containsExactly("t1", "hpa", "polyanya", "landmarks");
    assertThat(ComparedSearches.stopped(compared)).isEqualTo(alone);
  }
}
