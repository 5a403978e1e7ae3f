package org.sightline.topic.circumnavigate.detour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sightline.Maps.centre;
import static org.sightline.course.lesson.Claims.with;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Point;
import org.sightline.session.edit.Generator;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.follow.Twins;
import org.sightline.trace.Narration;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Rules;

/** The worked example, and every claim that the lessons on going round make. */
class CircumnavigationTest {
  private static Played play(Scenario scenario) {
    return Played.of(scenario, 5000).checkMotion();
  }

  private static List<String> choice(Played played, String tank) {
    return played.narration(tank, played.first(tank, EventType.SIDE_CHOSEN).frame());
  }

  private static String lastWords(Played played, String tank) {
    List<String> sentences = played.narration(tank, played.last().frame());
    return sentences.get(sentences.size() - 1);
  }

  @ParameterizedTest
  @EnumSource(Rules.class)
  void theWorkedExample(Rules rules) {
    assertThat(choice(play(with(Bundled.lesson("four-phases"), "t1", "rules", rules)), "t1"))
        .containsSubsequence(
            "Corner 0 is at (274, 238) px.",
            "Corner 1 is at (366, 238) px.",
            "Corner 2 is at (366, 82) px.",
            "Corner 3 is at (274, 82) px.",
            "A is corner 0.",
            "B is corner 1.",
            "C is corner 2.",
            "D is corner 3.",
            "The counter-clockwise way is 46.83 + 92 + 213.05 = 351.88.",
            "The clockwise way is 110.83 + 92 + 239.56 = 442.39.",
            "Go counter-clockwise: 351.88 px is shorter than 442.39 px.");
  }

  @Test
  void originalSkipsOnlyInsideCornersAndRepairedDrivesLess() {
    Scenario lesson = Bundled.lesson("negligible-corners");
    Played played = play(lesson.with(Twins.of(lesson, lesson.tanks().get(0)).orElseThrow()));
    assertThat(
            choice(played, "t1").stream()
                .filter(sentence -> sentence.startsWith("Skip corner"))
                .map(sentence -> sentence.split("[ :]", -1)[2]))
        .containsExactly("2", "3", "5", "16", "15", "12", "11");
    assertThat(played.distance("repaired")).isLessThan(played.distance("t1"));
  }

  @Test
  void aHiddenTargetStopsOriginalAlone() {
    Played played = play(Bundled.lesson("hidden-target"));
    assertThat(lastWords(played, "original")).contains("B and C do not exist");
    assertThat(lastWords(played, "repaired")).startsWith("Arrived");
    Played shutIn = play(Maps.withBlock(played.scenario(), 16, 2, 1, 7));
    assertThat(lastWords(shutIn, "repaired")).contains("closed ring");
    assertThat(shutIn.events("repaired", EventType.UNREACHABLE)).hasSize(1);
  }

  @Test
  void aSpiralIsNoTrapUnlessTheOutlinesCloseIt() {
    Scenario spiral = Bundled.lesson("spiral");
    assertThat(lastWords(play(spiral), "t1")).startsWith("Arrived");
    assertThat(lastWords(play(Maps.set(spiral, "t1", "radius", 15.0)), "t1"))
        .contains("there is a gap, but it is under 34 px wide");
  }

  @Test
  void aSmallTargetInAnInsideCornerIsReachedThoughItCannotBeTouched() {
    Scenario nook = Maps.withBlock(Maps.withBlock(Maps.empty(12, 10), 4, 2, 1, 5), 4, 2, 4, 1);
    Scenario scenario =
        nook.with(Player.of("p1", new Point(162, 98)).withRadius(2.0))
            .with(Tank.of("t1", centre(1, 3), Circumnavigate.DEFAULTS));
    assertThat(lastWords(play(scenario), "t1")).startsWith("Arrived");
  }

  @Test
  void aGeneratedMapKeepsRacersOnOneSpot() {
    assertThat(
            Generator.MAZE.replaceMap(Bundled.lesson("race"), 21, 13, 1).tanks().stream()
                .map(Tank::at)
                .distinct())
        .hasSize(1);
  }

  @Test
  void aSquadSplitsAndReusesTheOutline() {
    Played played = play(Bundled.lesson("squad"));
    assertThat(
            Stream.of("t1", "t2", "t3", "t4")
                .map(tank -> played.first(tank, EventType.SIDE_CHOSEN).details().get("side")))
        .containsExactly(
            Side.COUNTER_CLOCKWISE, Side.CLOCKWISE, Side.COUNTER_CLOCKWISE, Side.CLOCKWISE);
    assertThat(choice(played, "t1")).anyMatch(sentence -> sentence.contains("computed now"));
    assertThat(choice(played, "t2"))
        .anyMatch(sentence -> sentence.contains("is reused"))
        .anyMatch(sentence -> sentence.contains("(counter-clockwise: t1; clockwise: none)"));
    assertThat(
            play(with(played.scenario(), "t2", "detour", 1.1))
                .first("t2", EventType.SIDE_CHOSEN)
                .details())
        .containsEntry("side", Side.COUNTER_CLOCKWISE)
        .containsEntry("reason", SideChoice.Reason.DETOUR);
  }

  @Test
  void aTargetThatPacesBehindAWallMakesNoOneDither() {
    List<Leg> pacing =
        IntStream.range(0, 12)
            .<Leg>mapToObj(i -> new Leg.Walk(centre(14, i % 2 == 0 ? 6 : 9)))
            .toList();
    Scenario scenario =
        Maps.chase(
            Maps.withBlock(Maps.empty(18, 16), 8, 3, 2, 10),
            centre(6, 7),
            centre(14, 8),
            Circumnavigate.DEFAULTS);
    Played played = play(Maps.set(scenario, "p1", "route", pacing));
    assertThat(
            played.events("t1", EventType.SIDE_CHOSEN).stream()
                .map(event -> event.details().get("side"))
                .distinct())
        .hasSize(1);
    assertThat(lastWords(played, "t1")).startsWith("Arrived");
  }

  @Test
  void theScoreboardAgreesWithTheTracks() {
    Played played = play(Bundled.lesson("race"));
    List<Scoreboard.Row> rows = new Scoreboard(played.scenario()).rows(played.last());
    assertThat(rows)
        .extracting(Scoreboard.Row::status)
        .containsExactly(
            Status.ARRIVED, Status.STUCK, Status.ARRIVED, Status.STUCK, Status.ARRIVED);
    assertThat(rows)
        .allSatisfy(
            row ->
                assertThat(row.effort().distance())
                    .isCloseTo(played.distance(row.tank()), within(1e-6)));
    assertThat(
            Collections.max(rows, Comparator.comparingDouble(row -> row.effort().distance()))
                .tank())
        .isEqualTo("bug2");
    double shortest =
        32 * Oracles.cheapest(played.scenario().tiles(), new Cell(1, 6), new Cell(26, 6), 8);
    assertThat(rows.get(0).ratio())
        .isCloseTo((played.distance("repaired") + 28) / shortest, within(0.003));
    assertThat(played.scenario().bookmarks().get(3).caption())
        .contains(Narration.exact(rows.get(0).ratio()) + " times");
    assertThat(rows.get(0).frames()).isEqualTo(played.first("repaired", EventType.ARRIVED).frame());
  }
}
