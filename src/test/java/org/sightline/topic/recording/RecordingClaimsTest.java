package org.sightline.topic.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.sightline.api.Cell;
import org.sightline.session.SessionFixture;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Watch;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;

/** What the lessons on the example games say. */
class RecordingClaimsTest extends SessionFixture {
  private static Track agent(String stem, String name) {
    return lesson(stem).recording().lines().track(name).orElseThrow();
  }

  private static List<String> findings(String stem) {
    return Topics.ALL.debug(lesson(stem)).examined().findings().stream()
        .map(finding -> finding.agent() + " " + finding.kind() + " " + finding.from())
        .toList();
  }

  private Moment triedAt(String stem, int bookmark) {
    load(lesson(stem));
    session.tour().go(bookmark - 1);
    settle();
    session.suggestions().accept("try-from-here");
    debugger.go(debugger.overview().get().end());
    return moment();
  }

  @Test
  void theEnemyCirclesItsFourthWaypointAndTheGuardDoesNot() {
    Track enemy = agent("fourth-waypoint", "enemy");
    assertThat(findings("fourth-waypoint")).containsExactly("enemy ORBITING 134");
    assertThat(Stream.of(100, 133, 134, 520))
        .map(enemy.variables().get("waypoint")::numberAt)
        .containsExactly(3.0, 3.0, 4.0, 4.0);
    // 3 units and 5° a frame make a lap of 72 frames and 216 units.
    assertThat(Topics.ALL.debug(lesson("fourth-waypoint")).examined().findings().get(0).radius())
        .isCloseTo(216 / (2 * Math.PI), Offset.offset(0.1));
    assertThat((lesson("fourth-waypoint").bookmarks().get(2).frame() - 134) / 72).isEqualTo(4);
    assertThat(
            IntStream.rangeClosed(135, 520)
                .mapToDouble(frame -> (Double) Measures.at(enemy, Measures.DISTANCE, frame))
                .min()
                .orElseThrow())
        .isBetween(29.0, 30.0);
  }

  @Test
  void aTankWithTheEnemysSpeedAndTurnRateGetsThere() {
    Moment end = triedAt("fourth-waypoint", 3);
    assertThat(List.of(end.tank().orElseThrow().speed(), end.tank().orElseThrow().turnRate()))
        .containsExactly(3.0, 5.0);
    assertThat(end.tankState(0).status()).isEqualTo(Status.ARRIVED);
  }

  @Test
  void theGamesPathCutsACornerOnWhichTheEnemyStops() {
    Timed<Note.OfSearch> search = agent("cut-corner", "enemy").searchLines();
    assertThat(search.in(1))
        .filteredOn(line -> line instanceof Note.Visit visit && visit.expands())
        .hasSize(44);
    assertThat(((Note.SearchPath) search.get(search.size() - 1)).cells())
        .containsSequence(new Cell(8, 2), new Cell(9, 1));
    assertThat(lesson("cut-corner").tiles().isWall(9, 2)).isTrue();
    assertThat(findings("cut-corner")).containsExactly("enemy STUCK 106");
    assertThat(agent("cut-corner", "enemy").targetAt(106))
        .contains(lesson("cut-corner").centreOf(new Cell(9, 1)));
    assertThat(triedAt("cut-corner", 4).tankState(0).status()).isEqualTo(Status.ARRIVED);
  }

  @Test
  void theGuardFlickersAndFiresOnlyOnceThePlayerHasStopped() {
    Track guard = agent("one-threshold", "guard");
    assertThat(findings("one-threshold")).containsExactly("guard FLICKER 84");
    assertThat(
            IntStream.rangeClosed(1, 454)
                .filter(frame -> guard.notes().in(frame).contains(new Note.Said("fired"))))
        .containsExactly(454);
    assertThat(agent("one-threshold", "player").placeAt(430))
        .isEqualTo(agent("one-threshold", "player").placeAt(454));
    load(lesson("one-threshold"));
    debugger.runTo(Breakpoints.NONE.toggled(new Watch("aimed", Watch.Test.RISES_ABOVE, "5")), true);
    assertThat(moment().frame()).isGreaterThan(420);
  }
}
