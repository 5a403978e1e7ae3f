package org.sightline.topic.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sightline.Maps.centre;
import static org.sightline.course.lesson.Claims.with;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Item;
import org.sightline.world.Leg;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.behaviour.KeepDistance;
import org.sightline.world.behaviour.Wander;

/** The guard's rules, and every claim that its lessons make. */
class GuardTest {

  private static Played play(Scenario scenario) {
    return Played.of(scenario, 1500).checkMotion();
  }

  @Test
  void theThreeTestsAreStepsWithTheirNumbers() {
    Scenario lesson = Bundled.lesson("three-tests");
    assertThat(play(lesson).narration("g1", 1))
        .startsWith(
            "p1 is 160 px away, within 200.",
            "p1 is 160 px away, within 200; 0° off the heading, within 45°.",
            "p1 is 160 px away, within 200; 0° off the heading, within 45°; but the wall at"
                + " (208, 144) px is in the way.");
    assertThat(
            play(with(lesson, "g1", "throughWalls", true)).first("g1", EventType.ALERTED).frame())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"11, 1", "13, 0"})
  void aConeOfZeroNoticesABodyThatItsLineTouches(double aside, int alerts) {
    Scenario scenario =
        Maps.chase(
            Maps.empty(9, 5),
            centre(1, 2),
            centre(5, 2).plus(0, aside),
            Guard.DEFAULTS.withCone(0.0));
    assertThat(play(scenario).events("t1", EventType.ALERTED)).hasSize(alerts);
  }

  @ParameterizedTest
  @EnumSource(names = {"PATHFIND", "CIRCUMNAVIGATE", "BUG2", "DIRECT", "KEEP_DISTANCE"})
  void whateverItsChaseItKnowsOnlyWhatItSawAndGoesBackToItsPatrol(BehaviourType chase) {
    // Quick enough to shake off every kind of chase.
    Scenario scenario =
        Maps.set(
            with(Bundled.lesson("last-seen"), "g1", "chase", chase.defaults()), "p1", "speed", 6.0);
    Played played = play(scenario);
    int calm = played.first("g1", EventType.CALMED).frame();
    int lastSeen =
        played.worlds().stream()
            .filter(
                world ->
                    world.frame() < calm
                        && GuardState.of(world.tanks().get(0)).orElseThrow() == GuardState.CHASING)
            .mapToInt(World::frame)
            .max()
            .orElseThrow();
    assertThat(calm - lastSeen).isEqualTo(240);
    assertThat(played.events("g1", EventType.TARGET))
        .filteredOn(event -> event.frame() > calm)
        .hasSizeGreaterThan(10);

    // A player who goes another way once it is hidden makes no difference to the guard.
    Scenario wall =
        with(
            Maps.chase(
                Maps.withBlock(Maps.empty(30, 12), 5, 2, 1, 10),
                centre(1, 0),
                centre(6, 0),
                Guard.DEFAULTS),
            "t1",
            "chase",
            chase.defaults());
    List<List<Body>> tracks =
        Stream.of(centre(6, 11), centre(29, 11))
            .map(
                end ->
                    Maps.set(
                        Maps.set(wall, "p1", "speed", 20.0),
                        "p1",
                        "route",
                        List.of(new Leg.Walk(centre(6, 9)), new Leg.Walk(end))))
            .map(hidden -> Played.of(hidden, 60).track("t1"))
            .toList();
    assertThat(tracks.get(0))
        .isEqualTo(tracks.get(1))
        .last()
        .matches(body -> body.at().x() > centre(1, 0).x());
  }

  @Test
  void aPatrollerFindsItsWayRoundAWallBackToItsPath() {
    Scenario map =
        Maps.withBlock(Maps.empty(14, 9), 5, 0, 1, 7)
            .with(new PaintedPath("beat", List.of(new Cell(3, 1), new Cell(3, 2)), false));
    Guard guard = new Guard(60, 45, 0, 5, false, null, FollowPath.of("beat"), Direct.DEFAULTS);
    Scenario scenario =
        Maps.set(
            Maps.chase(map, centre(7, 1), centre(8, 1), guard),
            "p1",
            "route",
            List.of(new Leg.Walk(centre(13, 1))));
    Played played = play(scenario);
    assertThat(played.track("t1")).extracting(Body::at).contains(centre(3, 2), centre(3, 1));
    assertThat(played.events("t1", EventType.STUCK)).isEmpty();
  }

  @Test
  void anAlertReachesTheWholeSquadInItsFrameWhateverTheOrder() {
    Scenario lesson = Bundled.lesson("squad-alert");
    List<Item> reversed = new ArrayList<>(lesson.items());
    Collections.reverse(reversed);
    for (Scenario scenario : List.of(lesson, lesson.withItems(reversed))) {
      Played played = play(scenario);
      assertThat(played.first("g2", EventType.ALERTED))
          .isEqualTo(
              new Event(
                  played.first("g1", EventType.ALERTED).frame(),
                  "g2",
                  EventType.ALERTED,
                  Map.of("by", "g1")));
      assertThat(played.events("g3", EventType.ALERTED)).isEmpty();
    }
  }

  @Test
  void nearProtectsAGuardsBack() {
    Played played = play(Bundled.lesson("from-behind"));
    assertThat(played.last().tanks())
        .extracting(tank -> GuardState.of(tank).orElseThrow())
        .containsExactly(GuardState.TAKEN_OUT, GuardState.CHASING);
    assertThat(played.distance("g1")).isZero();
  }

  @Test
  void keepDistanceFollowsReversesAndHitsButNotThroughWalls() {
    Played played = play(Bundled.lesson("keep-distance"));
    List<Body> track = played.track("g1");
    assertThat(track.stream().mapToDouble(body -> body.at().x()).max().orElseThrow())
        .isCloseTo(centre(17, 4).x() - 120, within(1e-6));
    assertThat(track.get(track.size() - 1).at().x())
        .isCloseTo(centre(9, 4).x() - 120, within(1e-6));
    assertThat(track).allMatch(body -> body.heading() == 0);
    assertThat(played.events("p1", EventType.HIT)).isNotEmpty();
    Played walled =
        play(
            Maps.chase(
                Maps.withBlock(Maps.empty(9, 3), 4, 0, 1, 3),
                centre(2, 1),
                centre(6, 1),
                KeepDistance.DEFAULTS));
    assertThat(walled.events("t1", EventType.FIRED)).isNotEmpty();
    assertThat(walled.events("p1", EventType.HIT)).isEmpty();
  }

  @Test
  void wanderingIsSeededAndDiffersFromTankToTank() {
    Scenario scenario =
        Maps.withBlock(Maps.empty(12, 9), 5, 3, 2, 3)
            .with(Tank.of("a", centre(1, 1), Wander.DEFAULTS))
            .with(Tank.of("b", centre(1, 1), Wander.DEFAULTS));
    Played played = play(scenario).checkSteering("a");
    assertThat(played.track("a"))
        .isEqualTo(play(scenario).track("a"))
        .isNotEqualTo(played.track("b"))
        .isNotEqualTo(play(scenario.withSeed(2)).track("a"));
  }
}
