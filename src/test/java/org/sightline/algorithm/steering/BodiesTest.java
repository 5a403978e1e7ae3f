package org.sightline.algorithm.steering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Point;
import org.sightline.session.edit.Formations;
import org.sightline.simulation.TankState;
import org.sightline.simulation.Timeline;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.steering.Avoid;
import org.sightline.world.steering.Force;
import org.sightline.world.steering.ForceType;
import org.sightline.world.steering.Steer;

class BodiesTest {
  private static Tank tank(String id, Point at, Behaviour behaviour, Avoid avoid) {
    return Tank.DEFAULTS.withId(id).withAt(at).withBehaviour(behaviour).withAvoid(avoid);
  }

  @Property(tries = 25, seed = "1")
  void noTwoBodiesOverlapUnderAnyBehaviourAtAnySpeed(@ForAll long seed) {
    Random random = new Random(seed);
    Scenario map = Maps.withBlock(Maps.empty(12, 9), 5, 3, 2, 3);
    List<BehaviourType> types = List.of(BehaviourType.values());
    List<Tank> tanks = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      Behaviour behaviour = types.get(random.nextInt(types.size())).defaults();
      tanks.add(
          tank(
                  "t" + i,
                  Maps.centre(i % 4, 1 + 3 * (i / 4)),
                  behaviour instanceof Chase ? behaviour : Guard.DEFAULTS,
                  random.nextInt(2) == 0 ? Avoid.NONE : Avoid.ORCA)
              .withSpeed(random.nextInt(4) == 0 ? 50 : 2));
    }
    Player player =
        Player.DEFAULTS
            .withId("p1")
            .withAt(Maps.centre(10, 1))
            .withRoute(List.of(new Leg.Walk(Maps.centre(0, 0)), new Leg.Walk(Maps.centre(2, 8))));
    Played.of(map.withCollide(true).withPlayers(List.of(player)).withTanks(tanks), 200)
        .checkMotion()
        .checkNoOverlap();
  }

  @ParameterizedTest
  @EnumSource(names = {"DIRECT", "PATHFIND", "FLOW", "CIRCUMNAVIGATE", "BUG2", "STEER"})
  void twoThatAvoidPassEachOtherHoweverTheyChase(BehaviourType type) {
    Played played =
        Played.of(meeting(Maps.empty(12, 7), (Chase) type.defaults(), 3), 900)
            .checkMotion()
            .checkNoOverlap();
    assertThat(List.of("a", "b"))
        .allSatisfy(id -> assertThat(played.events(id, EventType.ARRIVED)).isNotEmpty());
  }

  private static Scenario meeting(Scenario map, Chase chase, int row) {
    Point west = Maps.centre(0, row);
    Point east = Maps.centre(11, row);
    return map.withCollide(true)
        .withTanks(
            List.of(
                tank("a", west, chase.aimedAt(east), Avoid.ORCA),
                tank("b", east, chase.aimedAt(west), Avoid.ORCA)));
  }

  @Test
  void inACorridorThatFitsOneATankSaysWhomItCannotPass() {
    Played played =
        Played.of(meeting(Maps.empty(12, 1), Direct.DEFAULTS, 0), 1200).checkNoOverlap();
    Event stuck =
        played.worlds().stream()
            .flatMap(world -> world.events().stream())
            .filter(event -> event.type() == EventType.STUCK)
            .findFirst()
            .orElseThrow();
    assertThat(played.narration(stuck.agent(), stuck.frame()))
        .anyMatch(
            said -> said.contains("no room to pass " + (stuck.agent().equals("a") ? "b" : "a")));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 19, 24})
  void aRingSoTightThatItClosesUpStillSwapsSides(int count) {
    Scenario ring =
        Formations.ring(
            Maps.empty(20, 20),
            tank("t1", Point.ZERO, Direct.DEFAULTS, Avoid.ORCA),
            new Point(320, 320),
            200,
            count);
    Played played = Played.of(ring.withCollide(true), 1200).checkNoOverlap();
    assertThat(ring.tanks())
        .hasSize(count)
        .allSatisfy(tank -> assertThat(played.events(tank.id(), EventType.ARRIVED)).isNotEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"flock", "gateway"})
  void goingBackGivesTheFramesThatWereRun(String stem) {
    Played played = Played.of(Bundled.lesson(stem), 300);
    Timeline timeline = new Timeline(Topics.ALL.simulator(played.scenario()));
    while (timeline.lastFrame() < 300) {
      timeline.grow();
    }
    for (int frame = 300; frame > 0; frame -= 37) {
      assertThat(timeline.worldAt(frame).tanks().stream().map(TankState::body))
          .containsExactlyElementsOf(
              played.worlds().get(frame).tanks().stream().map(TankState::body).toList());
    }
  }

  /** From rest at (320, 320), facing east, with a mate 24 px north and a player 48 px south. */
  @ParameterizedTest
  @CsvSource({
    "SEEK, 0, 2",
    "PURSUE, 0, 2",
    "FLEE, 0, -2",
    "EVADE, 0, -2",
    "ARRIVE, 0, 0.5",
    "SEPARATION, 0, 1",
    "COHESION, 0, -0.375",
    "ALIGNMENT, 0, 0",
    "AVOID_OBSTACLES, 0, 0",
    "FOLLOW_PATH, 0, 0"
  })
  void theFirstMoveIsTheForceTimesItsWeight(ForceType type, double x, double y) {
    Point start = new Point(320, 320);
    Steer steer = Steer.DEFAULTS.withMaxForce(9).withForces(List.of(Force.of(type, 0.5)));
    Scenario scenario =
        Maps.empty(20, 20)
            .withPlayers(
                List.of(Player.DEFAULTS.withId("p1").withRadius(12).withAt(start.plus(0, 48))))
            .withTanks(
                List.of(
                    tank("t1", start, steer, Avoid.NONE).withRadius(12).withSquad("red"),
                    tank("t2", start.plus(0, -24), steer.withForces(List.of()), Avoid.NONE)
                        .withSquad("red")));
    assertThat(
            Played.of(scenario, 1)
                .last()
                .tanks()
                .get(0)
                .body()
                .at()
                .distanceTo(start.plus(x / 2, y / 2)))
        .isCloseTo(0, within(1e-9));
  }
}
