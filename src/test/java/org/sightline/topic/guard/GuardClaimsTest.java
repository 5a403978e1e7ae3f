package org.sightline.topic.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.Maps.centre;
import static org.sightline.course.lesson.Bundled.lesson;
import static org.sightline.course.lesson.Claims.answer;
import static org.sightline.course.lesson.Claims.frames;
import static org.sightline.course.lesson.Claims.moment;
import static org.sightline.course.lesson.Claims.play;
import static org.sightline.course.lesson.Claims.said;
import static org.sightline.course.lesson.Claims.with;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.geometry.Point;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Leg;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Guard;

/** The captions, questions and things to try of the guard lessons; see also GuardTest. */
class GuardClaimsTest {
  private static Played walk(String stem, Point... stops) {
    return play(
        Maps.set(lesson(stem), "p1", "route", Stream.of(stops).map(Leg.Walk::new).toList()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "three-tests | 1 | 160 px away, within 200",
        "three-tests | 2 | 0° off the heading, within 45°",
        "three-tests | 3 | is in the way",
        "three-tests | 5 | noticed",
        "last-seen | 2 | noticed",
        "last-seen | 3 | keeps to where it was last seen",
        "last-seen | 4 | look around",
        "last-seen | 5 | for 240 frames",
        "squad-alert | 2 | noticed",
        "squad-alert | 3 | its squad-mate g1 does",
        "from-behind | 1 | 180° off the heading, outside",
        "from-behind | 2 | it is taken out",
        "from-behind | 4 | does not matter within 60 px; and nothing is in the way: noticed",
        "keep-distance | 1 | the distance that it keeps",
        "keep-distance | 2 | drive 1.5 px forwards",
        "keep-distance | 4 | reverse 1.5 px, still facing it"
      })
  void aBookmarkStandsOnTheStepThatItsCaptionDescribes(String stem, int bookmark, String words) {
    assertThat(said(stem, bookmark)).contains(words);
  }

  @ParameterizedTest
  @CsvSource({"three-tests, g1, 5", "last-seen, g1, 2", "squad-alert, g1, 2", "from-behind, g2, 4"})
  void theFirstAlertIsAtItsBookmark(String stem, String guard, int bookmark) {
    assertThat(play(lesson(stem)).first(guard, EventType.ALERTED).frame())
        .isEqualTo(moment(stem, bookmark).frame());
  }

  @Test
  void theGuardSearchesFarFromThePlayerAndAShortMemoryEndsThatSooner() {
    Played played = play(lesson("last-seen"));
    int looking = moment("last-seen", 4).frame();
    assertThat(
            played.track("g1").get(looking).at().distanceTo(played.track("p1").get(looking).at()))
        .isGreaterThan(200);
    assertThat(
            play(with(played.scenario(), "g1", "forgetAfter", 30))
                .first("g1", EventType.CALMED)
                .frame())
        .isEqualTo(played.first("g1", EventType.CALMED).frame() - (240 - 30));
  }

  @Test
  void theThirdGuardChasesOnlyOnceItJoinsTheSquad() {
    Played played = play(lesson("squad-alert"));
    assertThat(answer("squad-alert")).isEqualTo("g1 and g2");
    assertThat(played.distance("g3")).isZero();
    assertThat(List.of("g1", "g2"))
        .allMatch(
            id -> played.first(id, EventType.ARRIVED).frame() <= moment("squad-alert", 4).frame());
    assertThat(
            play(Maps.set(played.scenario(), "g3", "squad", "red"))
                .first("g3", EventType.ALERTED)
                .frame())
        .isEqualTo(played.first("g1", EventType.ALERTED).frame());
  }

  @ParameterizedTest
  @CsvSource({"21, 1", "24, 0"})
  void nearProtectsOnceItReachesAsFarAsATouch(double near, int takenOut) {
    assertThat(
            play(with(lesson("from-behind"), "g2", "near", near)).events("g2", EventType.TAKEN_OUT))
        .hasSize(takenOut);
  }

  @Test
  void shellsMissAPlayerWhoMovesSideways() {
    Played played = walk("keep-distance", new Point(368, 272));
    // The walk of 128 px at 1.5 px a frame lasts for 85 frames.
    assertThat(frames(played, "g1", EventType.FIRED)).startsWith(1, 46);
    assertThat(frames(played, "p1", EventType.HIT)).allMatch(frame -> frame > 85);
    assertThat(answer("keep-distance")).startsWith("Reverse");
  }

  @Test
  void theLevelCanBeWonUnseenTakingOutTheThirdGuard() {
    Played played =
        walk(
            "stealth",
            centre(7, 9),
            centre(7, 3),
            centre(9, 3),
            centre(9, 0),
            centre(17, 0),
            new Point(560, 128),
            new Point(624, 128),
            centre(19, 3),
            centre(20, 3),
            new Point(656, 130),
            centre(20, 0),
            centre(25, 0));
    assertThat(played.events("p1", EventType.ESCAPED)).hasSize(1);
    assertThat(played.events("g3", EventType.TAKEN_OUT)).hasSize(1);
    assertThat(List.of("g1", "g2", "g3"))
        .allMatch(id -> played.events(id, EventType.ALERTED).isEmpty());
  }

  @Test
  void theBottomCorridorRousesTheSquadAndLosesTheGame() {
    Played played = walk("stealth", centre(12, 10));
    assertThat(played.first("g1", EventType.ALERTED).details()).containsEntry("by", "g2");
    assertThat(played.events("g3", EventType.ALERTED)).isEmpty();
    assertThat(played.last().events()).extracting(Event::type).contains(EventType.CAUGHT);
  }

  @Test
  void theGuardsAreSlowerAndForgetInThreeSeconds() {
    Scenario scenario = lesson("stealth");
    assertThat(scenario.tanks())
        .hasSize(3)
        .allMatch(tank -> tank.speed() < scenario.players().get(0).speed())
        .allMatch(
            tank -> ((Guard) tank.behaviour()).forgetAfter() == 3 * Simulator.FRAMES_A_SECOND);
  }
}
