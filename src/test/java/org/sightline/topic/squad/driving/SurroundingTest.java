package org.sightline.topic.squad.driving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.topic.squad.driving.Trips.framesOf;
import static org.sightline.topic.squad.driving.Trips.hunter;
import static org.sightline.topic.squad.driving.Trips.lastCells;
import static org.sightline.topic.squad.driving.Trips.lastSentences;
import static org.sightline.topic.squad.driving.Trips.play;
import static org.sightline.topic.squad.driving.Trips.statuses;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.WinCondition;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Leg;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.squad.Cooperate;

class SurroundingTest {
  private static final Scenario FIELD = Maps.empty(14, 9).withCollide(true);
  private static final Player STANDING = Player.of("p1", Maps.centre(9, 4));
  private static final List<Cell> SIDES =
      List.of(new Cell(8, 4), new Cell(10, 4), new Cell(9, 3), new Cell(9, 5));

  private static Scenario withHunters(Scenario map, int count) {
    Scenario scenario = map;
    for (int i = 0; i < count; i++) {
      scenario = scenario.with(hunter("t" + i, i / 4, 3 + i % 4));
    }
    return scenario;
  }

  @Test
  void twoTanksTakeOppositeSides() {
    Played played = play(withHunters(FIELD.with(STANDING), 2));
    assertThat(lastCells(played)).containsExactlyInAnyOrder(new Cell(8, 4), new Cell(10, 4));
    assertThat(statuses(played)).containsOnly(Status.ARRIVED);
  }

  @Test
  void eightTanksTakeTheSidesAndThenTheCorners() {
    Played played = play(withHunters(FIELD.with(STANDING), 8));
    List<Cell> cells = lastCells(played);
    assertThat(cells)
        .doesNotHaveDuplicates()
        .allMatch(cell -> Math.abs(cell.x() - 9) <= 1 && Math.abs(cell.y() - 4) <= 1);
    for (int i = 0; i < cells.size(); i++) {
      assertThat(statuses(played).get(i))
          .isEqualTo(SIDES.contains(cells.get(i)) ? Status.ARRIVED : Status.GOAL_TAKEN);
    }
  }

  @Test
  void theAssignmentGoesByPathsAndNotByStraightLines() {
    // A is just above the west side, but the wall leads it to the east side in 7 moves. B is 2
    // moves from the west side.
    Scenario map = Maps.of("......", "#####.", "......").withCollide(true);
    Played played =
        play(
            map.with(Player.of("p1", Maps.centre(3, 2)))
                .with(hunter("A", 1, 0))
                .with(hunter("B", 0, 2)));
    assertThat(lastCells(played)).containsExactly(new Cell(4, 2), new Cell(2, 2));
    assertThat(played.narration("B", 1).subList(0, 3))
        .containsExactly(
            "The squad has no plan yet. To surround p1, choose 2 cells, its sides first and as far"
                + " apart as can be: (4, 2) and (2, 2).",
            "The cheapest assignment needs 9 moves in all: A to (4, 2) in 7 and B to (2, 2) in 2.",
            "Plan 2 tanks together with CBS.");
  }

  @Test
  void oneTankGoesTheLongWayToCoverTheOtherExit() {
    Scenario loop = Maps.of(".......", ".#####.", ".......").withCollide(true);
    Played played =
        play(
            loop.with(Player.of("p1", Maps.centre(3, 0)))
                .with(hunter("A", 0, 0))
                .with(hunter("B", 0, 1)));
    assertThat(lastCells(played)).containsExactly(new Cell(2, 0), new Cell(4, 0));
  }

  @Test
  void inACorridorNoTankIsToldToOvertake() {
    Scenario corridor = Maps.of("..........").with(Player.of("p1", Maps.centre(8, 0)));
    Played played =
        play(corridor.with(hunter("A", 2, 0)).with(hunter("B", 0, 0)).with(hunter("C", 1, 0)));
    assertThat(lastCells(played)).map(Cell::x).containsExactly(7, 5, 6);
    assertThat(lastSentences(played, "B"))
        .containsExactly("The sides of p1 are taken, so it holds (5, 0), in an outer ring.");
  }

  @Test
  void aTankThatFillsACorridorReachesAPlayerWhoStandsOffItsMiddle() {
    Scenario corridor = Maps.of(".....").with(Player.of("p1", new Point(120, 12)));
    assertThat(statuses(play(corridor.with(hunter("A", 0, 0).withRadius(16)))))
        .containsExactly(Status.ARRIVED);
  }

  @Test
  void theNearestTankDrivesStraightAtAPlayerWhoMoves() {
    Player walking = STANDING.withSpeed(1).withRoute(List.of(new Leg.Walk(Maps.centre(12, 7))));
    Played played = play(FIELD.with(walking).with(hunter("A", 0, 0)).with(hunter("B", 5, 1)));
    int again = framesOf(played, "A", EventType.PLANNED).get(1);
    assertThat(played.narration("A", again).get(0))
        .isEqualTo(
            "p1 has moved to (10, 5). B is near p1 and has a clear run, so it will drive straight"
                + " at p1 while p1 moves.");
    assertThat(played.track("B").get(again + 40).heading()).isStrictlyBetween(20.0, 60.0);
    assertThat(statuses(played)).containsOnly(Status.ARRIVED);
  }

  @Test
  void aPlayerBehindAWallIsUnreachable() {
    Played played =
        play(Maps.of("...#..").with(Player.of("p1", Maps.centre(4, 0))).with(hunter("A", 0, 0)));
    assertThat(statuses(played)).containsExactly(Status.UNREACHABLE);
  }

  @Test
  void theSquadPlansAgainInEachNewCellAndOnceThePlayerStops() {
    // From x = 304 at 1 px a frame, the player crosses x = 320 and x = 352, and stops at x = 368.
    Player walking = STANDING.withSpeed(1).withRoute(List.of(new Leg.Walk(Maps.centre(11, 4))));
    Played played = play(withHunters(FIELD.with(walking), 4));
    assertThat(framesOf(played, "t0", EventType.PLANNED)).containsExactly(1, 16, 48, 65);
    assertThat(lastCells(played))
        .containsExactlyInAnyOrderElementsOf(
            SIDES.stream().map(cell -> new Cell(cell.x() + 2, cell.y())).toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 7})
  void aSlowPlayerIsCaughtBeforeTheExit(int tanks) {
    for (boolean collide : List.of(true, false)) {
      for (Cell exit : List.of(new Cell(39, 4), new Cell(39, 29))) {
        Scenario map =
            Maps.empty(40, 30)
                .withCollide(collide)
                .with(new PaintedPath("exit", List.of(exit), false));
        Player player =
            STANDING
                .withSpeed(0.7)
                .withExit("exit")
                .withRoute(List.of(new Leg.Walk(map.centreOf(exit))));
        Played played = Played.of(withHunters(map.with(player), tanks), 5000);
        assertThat(WinCondition.ending(played.last()))
            .map(Event::type)
            .as("%s, %s", collide, exit)
            .contains(EventType.CAUGHT);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void guardsChaseTogetherAndSearchWithoutOverlapping(boolean collide) {
    Guard guard = Guard.DEFAULTS.withRange(300).withForgetAfter(500).withChase(Cooperate.DEFAULTS);
    Player fleeing =
        Player.of("p1", Maps.centre(8, 4))
            .withSpeed(6)
            .withRoute(
                List.of(
                    new Leg.Wait(30),
                    new Leg.Walk(Maps.centre(8, 8)),
                    new Leg.Walk(Maps.centre(29, 8))));
    Scenario scenario =
        Maps.withBlock(Maps.empty(30, 9), 10, 0, 12, 8).withCollide(collide).with(fleeing);
    for (int i = 0; i < 3; i++) {
      scenario = scenario.with(Tank.of("g" + i, Maps.centre(0, 3 + i), guard).withSquad("a"));
    }
    Played played = play(scenario);
    assertThat(played.narration("g2", 1))
        .last()
        .asString()
        .contains("The squad will plan in the next frame");
    assertThat(played.narration("g2", 2))
        .anyMatch(said -> said.contains("To surround p1, choose 3 cells"));
    for (Tank tank : scenario.tanks()) {
      assertThat(played.events(tank.id(), EventType.CALMED)).hasSize(1);
      assertThat(played.events(tank.id(), EventType.PLANNED)).hasSizeBetween(2, 30);
      assertThat(played.distance(tank.id())).isGreaterThan(200);
    }
  }
}
