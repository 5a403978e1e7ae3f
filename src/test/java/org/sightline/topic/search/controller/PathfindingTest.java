package org.sightline.topic.search.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sightline.Maps.centre;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Pathfind;

class PathfindingTest {
  private static final Pathfind SMOOTH = Pathfind.DEFAULTS.withSmooth(true);

  @Test
  void smoothingDrivesOneStraightLineOnOpenGround() {
    Played played =
        Played.of(Maps.chase(Maps.empty(14, 7), centre(0, 0), centre(12, 5), SMOOTH), 999);
    // 13 cells of 32 px, less the two radii and the 4 px that count as arrived.
    assertThat(played.distance("t1")).isCloseTo(13 * 32 - 28, within(2.0));
  }

  @Test
  void smoothingTakesNoShortCutOverCostlyGround() {
    Scenario map = Maps.of(".......", "..999..", "..999..", "..999..", ".......");
    Played played = Played.of(Maps.chase(map, centre(0, 2), centre(6, 2), SMOOTH), 999);
    assertThat(played.track("t1"))
        .extracting(body -> map.cellAt(body.at()))
        .allMatch(cell -> map.tiles().cost(cell.x(), cell.y()) == 1);
    assertThat(played.narration("t1", 1))
        .contains(
            "The run to (6, 2) is clear, but crosses ground of cost 9, and the path up to there"
                + " nothing more expensive than 1.");
  }

  @Test
  void itPlansAgainEachTimeItsTargetChangesCell() {
    Scenario scenario =
        Maps.chase(Maps.empty(30, 3), centre(0, 1), centre(20, 1), Pathfind.DEFAULTS);
    Played played =
        Played.of(Maps.set(scenario, "p1", "route", List.of(new Leg.Walk(centre(22, 1)))), 999);
    // At 3 px a frame the player crosses borders 16 and 48 px away.
    assertThat(played.events("t1", EventType.PLANNED))
        .extracting(Event::frame)
        .containsExactly(1, 6, 16);
  }

  @Test
  void aWideTankGivesUpWhenItsTargetStepsOutOfReachInsideADoor() {
    Scenario map = Maps.withBlock(Maps.withBlock(Maps.empty(9, 5), 4, 0, 1, 2), 4, 3, 1, 2);
    // The door posts stop it at x = 128 - sqrt(19² - 16²) = 117.8, and it reaches 35 px further.
    Scenario scenario =
        map.with(
                Player.of("p1", new Point(145, 80))
                    .withRoute(List.of(new Leg.Walk(new Point(158, 80)))))
            .with(Tank.of("t1", centre(1, 2), Pathfind.DEFAULTS).withRadius(19));
    Played played = Played.of(scenario, 999);
    assertThat(played.first("t1", EventType.PLANNED).frame()).isEqualTo(1);
    assertThat(played.last().tanks().get(0).status()).isEqualTo(Status.UNREACHABLE);
  }

  @Test
  void aWideTankGoesRoundANarrowDoor() {
    Scenario wall = Maps.withBlock(Maps.withBlock(Maps.empty(15, 13), 7, 0, 1, 2), 7, 3, 1, 6);
    Played played =
        Played.of(
                Maps.set(
                    Maps.chase(wall, centre(2, 2), centre(12, 2), Pathfind.DEFAULTS),
                    "t1",
                    "radius",
                    24.0),
                3000)
            .checkMotion();
    played.first("t1", EventType.ARRIVED);
    assertThat(played.track("t1")).anyMatch(body -> body.at().y() > 9 * 32);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 9})
  void aWideTankTouchesAPlayerInADoorwayFromEitherSide(int column) {
    Scenario wall = Maps.withBlock(Maps.withBlock(Maps.empty(11, 5), 5, 0, 1, 2), 5, 3, 1, 2);
    Scenario scenario =
        Maps.set(
            Maps.chase(wall, centre(column, 2), centre(5, 2), Pathfind.DEFAULTS),
            "t1",
            "radius",
            24.0);
    assertThat(Played.of(scenario, 999).checkMotion().events("t1", EventType.ARRIVED)).hasSize(1);
  }
}
