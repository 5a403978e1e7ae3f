package org.sightline.topic.search.nearest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.Maps.centre;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.session.question.Prediction.Answer;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.world.Door;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;

class NearestTest {
  private static final Pathfind NEAREST = Pathfind.DEFAULTS.withNearest(true);
  private static final Scenario WALLED = Maps.of(".....#..", "..#..#..", ".....#..");

  static Stream<Pathfind> everyWay() {
    return Stream.of(
        NEAREST,
        NEAREST.withSmooth(true),
        NEAREST.withSensor(1),
        NEAREST.withHeuristic(Heuristic.LANDMARKS),
        NEAREST.withAlgorithm(Algorithm.HPA),
        NEAREST.withAlgorithm(Algorithm.THETA),
        NEAREST.withAlgorithm(Algorithm.DSTAR_LITE).withSensor(2),
        NEAREST.withOver(Over.VISIBILITY),
        NEAREST.withOver(Over.NAVMESH),
        NEAREST.withOver(Over.NAVMESH).withAlgorithm(Algorithm.POLYANYA));
  }

  private static Point end(Played played) {
    return played.last().tanks().get(0).body().at();
  }

  /** The wall begins at x = 160. Off the grid, the tank's body all but touches it. */
  @ParameterizedTest
  @MethodSource("everyWay")
  void theTankDrivesToTheWallAndOnlyThenIsUnreachable(Pathfind settings) {
    Scenario scenario = Maps.chase(WALLED, centre(0, 1), centre(7, 1), settings);
    Played played = Played.of(scenario, 2000).checkMotion();
    double x = settings.over() == Over.GRID ? 144 : 160 - scenario.tanks().get(0).radius();
    assertThat(played.last().settled()).isTrue();
    assertThat(end(played).distanceTo(new Point(x, 48))).isLessThan(1);
    assertThat(played.events("t1", EventType.UNREACHABLE)).hasSize(1);
    int stopped = played.first("t1", EventType.UNREACHABLE).frame();
    assertThat(played.track("t1").get(stopped).at()).isEqualTo(end(played));
    assertThat(played.narration("t1", stopped))
        .anyMatch(said -> said.contains("as near as it can get"));
  }

  @ParameterizedTest
  @MethodSource("everyWay")
  void itGoesOnWhenADoorOpens(Pathfind settings) {
    Scenario map =
        Maps.of(".....#..", "..#.....", ".....#..")
            .with(
                Door.DEFAULTS
                    .withId("gate")
                    .withTiles(List.of(new Cell(5, 1)))
                    .withOpen(false)
                    .withToggles(List.of(600)));
    Played played =
        Played.of(Maps.chase(map, centre(0, 1), centre(7, 1), settings.withSensor(null)), 2000);
    assertThat(played.first("t1", EventType.UNREACHABLE).frame()).isLessThan(600);
    assertThat(played.first("t1", EventType.ARRIVED).frame()).isGreaterThan(600);
  }

  @Test
  void aCrowdThatCannotAllStandOnTheNearestCellComesToRest() {
    Scenario scenario =
        Maps.chase(WALLED, centre(0, 0), centre(7, 1), NEAREST)
            .with(Tank.of("t2", centre(0, 2), NEAREST))
            .withCollide(true);
    assertThat(Played.of(scenario, 4000).checkNoOverlap().last().settled()).isTrue();
  }

  /** The goal is at (3, 1), so (2, 0) and (2, 2) are each √2 from it, and (1, 1) is 2. */
  @Test
  void theQuestionTakesAnyCellThatIsEquallyNear() {
    Scenario map = Maps.of("...#.", "..#.#", "...#.");
    Debuggee run = Topics.ALL.debug(Maps.chase(map, centre(0, 0), centre(3, 1), NEAREST));
    Prediction asked =
        WhichIsNearest.in(
                new Lookahead(run, run.at(new Position(0, 0), "t1"), run.frameRecord(1, "t1")))
            .orElseThrow();
    assertThat(asked.solution().place()).isEqualTo(new Cell(2, 0));
    assertThat(asked.judge(Answer.of(new Cell(2, 2), 0)).right()).isTrue();
    assertThat(asked.judge(Answer.of(new Cell(1, 1), 0)))
        .isEqualTo(
            new Prediction.Verdict(
                false,
                "(2, 0) is 1.41 cells from the goal in a straight line, and (1, 1) is 2 cells.",
                List.of(new Cell(2, 0), new Cell(2, 2))));
    assertThat(asked.judge(Answer.of(new Cell(4, 0), 0)).reason())
        .startsWith("(4, 0) cannot be reached.");
  }
}
