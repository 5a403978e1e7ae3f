package org.sightline.algorithm.steering;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.geometry.Point;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Bug2;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.behaviour.Flow;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.steering.Avoid;
import org.sightline.world.steering.Force;
import org.sightline.world.steering.ForceType;
import org.sightline.world.steering.Steer;

/** Tanks slide past each other, make way, and come to rest at a taken goal. */
class RightOfWayTest {
  enum Way {
    GRID(Pathfind.DEFAULTS),
    MESH(Pathfind.DEFAULTS.withOver(Over.NAVMESH)),
    FLOW(Flow.DEFAULTS),
    CIRCUMNAVIGATE(Circumnavigate.DEFAULTS),
    BUG2(Bug2.DEFAULTS),
    DIRECT(Direct.DEFAULTS),
    ARRIVE(Steer.DEFAULTS.withForces(List.of(Force.of(ForceType.ARRIVE, 1))));

    @SuppressWarnings("ImmutableEnumChecker") // Settings are records.
    private final Chase chase;

    Way(Chase chase) {
      this.chase = chase;
    }

    Tank tank(String id, Point from, Point goal, Avoid avoid) {
      return Tank.DEFAULTS
          .withId(id)
          .withAt(from)
          .withBehaviour(chase.aimedAt(goal))
          .withAvoid(avoid);
    }
  }

  /** A corridor that fits one tank runs along row 3, from column 6 to column 8. */
  private static final Scenario CORRIDOR =
      Maps.withBlock(Maps.withBlock(Maps.empty(15, 7), 6, 0, 3, 3), 6, 4, 3, 3);

  private static Played settled(Scenario map, List<Tank> tanks) {
    Played played =
        Played.of(map.withCollide(true).withTanks(tanks), 3000).checkMotion().checkNoOverlap();
    assertThat(played.last().settled()).as("the run ends").isTrue();
    return played;
  }

  private static List<Status> statuses(Played played) {
    return played.last().tanks().stream().map(TankState::status).toList();
  }

  private static <T> T anyOf(Random random, T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static Tank standing(String id, Point at) {
    return Tank.DEFAULTS.withId(id).withAt(at).withBehaviour(Stand.DEFAULTS);
  }

  private static List<Point> starts(Random random, int columns, int rows, int count) {
    List<Point> cells =
        new ArrayList<>(
            IntStream.range(0, columns * rows)
                .mapToObj(cell -> Maps.centre(cell % columns, cell / columns))
                .toList());
    Collections.shuffle(cells, random);
    return cells.subList(0, count);
  }

  @ParameterizedTest
  @EnumSource
  void theSecondOfTwoStopsBesideTheGoalAndSaysWhoTookIt(Way way) {
    Point goal = new Point(272, 112);
    for (Avoid avoid : Avoid.values()) {
      Played played =
          settled(
              Maps.empty(10, 7),
              List.of(
                  way.tank("a", new Point(48, 48), goal, avoid),
                  way.tank("b", new Point(48, 176), goal, avoid)));
      assertThat(statuses(played)).containsExactlyInAnyOrder(Status.ARRIVED, Status.GOAL_TAKEN);
      int second = statuses(played).indexOf(Status.GOAL_TAKEN);
      Event said = played.first(second == 0 ? "a" : "b", EventType.GOAL_TAKEN);
      String first = second == 0 ? "b" : "a";
      assertThat(said.details()).containsEntry("by", first);
      assertThat(played.narration(said.agent(), said.frame()))
          .anyMatch(sentence -> sentence.startsWith("Its goal is taken by " + first));
      // Two radii, the 4 px of arriving, and at most another radius between the bodies.
      assertThat(played.last().tanks().get(second).body().at().distanceTo(goal))
          .isLessThan(24 + 4 + 12);
    }
  }

  @Property(tries = 14, seed = "2601", shrinking = ShrinkingMode.OFF)
  void aCrowdThatSharesAGoalComesToRestRoundIt(@ForAll long seed, @ForAll Way way) {
    Random random = new Random(seed);
    Point goal = new Point(380 + random.nextInt(60), 80 + random.nextInt(160));
    List<Tank> tanks = new ArrayList<>();
    for (Point start : starts(random, 6, 10, 20)) {
      tanks.add(
          way.tank("t" + tanks.size(), start, goal, anyOf(random, Avoid.values()))
              .withRadius(8 + random.nextInt(5))
              .withSpeed(1 + random.nextInt(4)));
    }
    Played played = settled(Maps.empty(16, 10), tanks);
    assertThat(statuses(played)).containsOnly(Status.ARRIVED, Status.GOAL_TAKEN);
    // Twenty in single file would reach 456 px.
    assertThat(played.last().bodies()).allMatch(body -> body.at().distanceTo(goal) < 200);
  }

  @ParameterizedTest
  @EnumSource(names = {"GRID", "MESH", "FLOW", "CIRCUMNAVIGATE"})
  void tanksThatShareAGoalTakeTurnsAtADoorway(Way way) {
    for (Avoid avoid : Avoid.values()) {
      Point goal = Maps.centre(13, 3);
      Played played =
          settled(
              CORRIDOR,
              IntStream.of(0, 1, 5, 6)
                  .mapToObj(row -> way.tank("t" + row, Maps.centre(2, row), goal, avoid))
                  .toList());
      assertThat(statuses(played)).containsOnly(Status.ARRIVED, Status.GOAL_TAKEN);
    }
  }

  @ParameterizedTest
  @CsvSource({"GRID, ORCA", "MESH, ORCA", "FLOW, ORCA", "GRID, NONE", "DIRECT, NONE"})
  void aTankThatHasParkedInACorridorMakesWayAndGoesBack(Way way, Avoid avoid) {
    Played played =
        settled(
            CORRIDOR,
            List.of(
                Way.GRID.tank("parked", Maps.centre(6, 3), Maps.centre(7, 3), Avoid.ORCA),
                way.tank("late", Maps.centre(0, 3), Maps.centre(14, 3), avoid)));
    assertThat(statuses(played)).containsOnly(Status.ARRIVED);
    assertThat(played.last().bodies().get(0).at().distanceTo(Maps.centre(7, 3)))
        .isLessThanOrEqualTo(4);
    assertThat(IntStream.range(60, 120).mapToObj(frame -> played.narration("parked", frame)))
        .anyMatch(said -> String.join(" ", said).contains("in the way of late, so it makes way"));
  }

  @ParameterizedTest
  @EnumSource
  void twoThatMeetHeadOnSlidePast(Way way) {
    Point west = Maps.centre(0, 2);
    Point east = Maps.centre(11, 2);
    Played played =
        settled(
            Maps.empty(12, 5),
            List.of(way.tank("a", west, east, Avoid.NONE), way.tank("b", east, west, Avoid.NONE)));
    assertThat(statuses(played)).containsOnly(Status.ARRIVED);
    assertThat(played.events("a", EventType.STUCK)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aTankPassesOneThatStandsByAWallOnTheSideWithRoom(Way way) {
    for (Avoid avoid : Avoid.values()) {
      for (int row : new int[] {0, 4}) {
        Tank driver = way.tank("a", Maps.centre(0, row), Maps.centre(11, row), avoid);
        assertThat(
                statuses(
                    settled(
                        Maps.empty(12, 5), List.of(driver, standing("b", Maps.centre(5, row))))))
            .startsWith(Status.ARRIVED);
      }
    }
  }

  @Test
  void aTankThatIsTrulyBlockedIsStuckOnceAndSaysByWhom() {
    Played played =
        settled(
            CORRIDOR,
            List.of(
                Way.GRID.tank("a", Maps.centre(0, 3), Maps.centre(14, 3), Avoid.NONE),
                standing("b", Maps.centre(7, 3))));
    assertThat(played.events("a", EventType.STUCK)).hasSize(1);
    assertThat(played.narration("a", played.first("a", EventType.STUCK).frame()))
        .contains("Stuck: b is in the way, and there is no room to slide past it.");
  }

  @Property(tries = 25, seed = "2602", shrinking = ShrinkingMode.OFF)
  void aRunToGoalsAlwaysEndsWithNoOverlap(@ForAll long seed) {
    Random random = new Random(seed);
    List<Point> places =
        starts(random, 15, 7, 105).stream()
            .filter(place -> place.x() < 6 * 32 || place.x() > 9 * 32 || place.y() == 112)
            .toList();
    List<Tank> tanks = new ArrayList<>();
    for (Point start : places.subList(0, 6)) {
      tanks.add(
          anyOf(random, Way.values())
              .tank(
                  "t" + tanks.size(),
                  start,
                  places.get(6 + random.nextInt(4)),
                  anyOf(random, Avoid.values()))
              .withRadius(6 + random.nextInt(8))
              .withSpeed(2 + random.nextInt(4)));
    }
    settled(CORRIDOR, tanks);
  }
}
