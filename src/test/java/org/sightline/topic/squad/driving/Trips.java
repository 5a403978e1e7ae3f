package org.sightline.topic.squad.driving;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.squad.Cooperate;

/** Scenarios of cooperating tanks, and what the tests ask of their runs. */
final class Trips {
  static final Scenario BAY = Maps.of("#####.###", ".........", "#########").withCollide(true);

  /** A has the right of way, and B must go into the bay. */
  static final Scenario PASSING = BAY.with(tank("A", 0, 1, 8, 1)).with(tank("B", 8, 1, 0, 1));

  private Trips() {}

  static Tank tank(String id, int x, int y, int goalX, int goalY) {
    return tank(id, Maps.centre(x, y), Maps.centre(goalX, goalY));
  }

  static Tank tank(String id, Point at, Point goal) {
    return Tank.of(id, at, Cooperate.DEFAULTS.withGoal(goal));
  }

  static Tank hunter(String id, int x, int y) {
    return Tank.of(id, Maps.centre(x, y), Cooperate.DEFAULTS);
  }

  static Scenario planningWith(Scenario scenario, UnaryOperator<Cooperate> change) {
    return scenario.withTanks(
        scenario.tanks().stream()
            .map(
                tank ->
                    tank.behaviour() instanceof Cooperate settings
                        ? tank.withBehaviour(change.apply(settings))
                        : tank)
            .toList());
  }

  /** Plays a scenario until it settles, with no body overlapping another or an obstacle. */
  static Played play(Scenario scenario) {
    Played played = Played.of(scenario, 30_000).checkMotion().checkNoOverlap();
    assertThat(played.last().settled()).isTrue();
    return played;
  }

  static List<Status> statuses(Played played) {
    return played.last().tanks().stream().map(TankState::status).toList();
  }

  static List<Cell> lastCells(Played played) {
    return played.last().tanks().stream()
        .map(tank -> played.scenario().cellAt(tank.body().at()))
        .toList();
  }

  static List<Integer> framesOf(Played played, String id, EventType type) {
    return played.events(id, type).stream().map(Event::frame).toList();
  }

  static List<String> lastSentences(Played played, String id) {
    return played.narration(id, played.last().frame());
  }

  static void checkAllArrive(Played played) {
    assertThat(statuses(played)).containsOnly(Status.ARRIVED);
    for (Tank tank : played.scenario().tanks()) {
      Point end = played.track(tank.id()).get(played.last().frame()).at();
      assertThat(end.distanceTo(tank.goal().orElseThrow())).isLessThanOrEqualTo(4);
      assertThat(played.events(tank.id(), EventType.STUCK)).isEmpty();
      played.checkSteering(tank.id());
    }
  }
}
