package org.sightline.topic.circumnavigate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.Maps.centre;
import static org.sightline.course.lesson.Bundled.lesson;
import static org.sightline.course.lesson.Claims.answer;
import static org.sightline.course.lesson.Claims.frames;
import static org.sightline.course.lesson.Claims.moment;
import static org.sightline.course.lesson.Claims.paint;
import static org.sightline.course.lesson.Claims.play;
import static org.sightline.course.lesson.Claims.said;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.circumnavigate.detour.Side;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;

/**
 * The captions, questions and things to try of the lessons on going round; see also GoingRoundTest.
 */
class CircumnavigationClaimsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "four-phases | 1 | would enter the outline",
        "four-phases | 2 | Corner 3",
        "four-phases | 3 | D is corner 3",
        "four-phases | 4 | leave out each inside corner",
        "four-phases | 5 | 351.88 px is shorter than 442.39 px",
        "negligible-corners | 1 | would enter the outline",
        "negligible-corners | 2 | D is corner 18",
        "negligible-corners | 3 | Skip corner 2",
        "negligible-corners | 4 | Skip corner 11",
        "negligible-corners | 5 | Go counter-clockwise",
        "hidden-target | 1 | A is corner 0",
        "hidden-target | 2 | B and C do not exist",
        "hidden-target | 3 | C is corner 2",
        "hidden-target | 4 | would enter the outline",
        "spiral | 1 | would enter the outline",
        "spiral | 2 | Corner 29",
        "spiral | 3 | Go counter-clockwise",
        "side-by-side | 3 | probe",
        "side-by-side | 4 | would enter the outline",
        "side-by-side | 5 | Arrived",
        "side-by-side | 6 | Arrived",
        "squad | 1 | Go counter-clockwise",
        "squad | 2 | would enter the outline",
        "squad | 3 | Go clockwise, though",
        "squad | 4 | (counter-clockwise: t1, t3; clockwise: t2)"
      })
  void aBookmarkStandsOnTheStepThatItsCaptionDescribes(String stem, int bookmark, String words) {
    assertThat(said(stem, bookmark)).contains(words);
  }

  @Test
  void aPlainBlockHasNothingToSkipAndAHighPlayerFlipsTheChoice() {
    Scenario scenario = lesson("four-phases");
    assertThat(play(scenario).narration("t1", 1))
        .isNotEmpty()
        .noneMatch(sentence -> sentence.startsWith("Skip corner"));
    assertThat(
            play(Maps.set(scenario, "p1", "at", new Point(560, 48)))
                .first("t1", EventType.SIDE_CHOSEN)
                .details())
        .containsEntry("side", Side.CLOCKWISE);
  }

  @Test
  void theCupHidesThePlayerFromEveryCornerOfTheWall() {
    Scenario scenario = lesson("hidden-target");
    // The wall, (160, 96) to (192, 224), grown by 14 px.
    assertThat(
            List.of(
                new Point(146, 82), new Point(206, 82), new Point(146, 238), new Point(206, 238)))
        .allMatch(
            corner ->
                Oracles.obstacles(paint(scenario, 5, 3, 1, 4, Tiles.GROUND))
                    .intersects(Oracles.line(corner, centre(14, 5))));
    assertThat(answer("hidden-target")).isEqualTo("None");
    assertThat(frames(play(scenario), "repaired", EventType.ARRIVED))
        .containsExactly(moment("hidden-target", 5).frame());
  }

  @Test
  void theSpiralIsOneOutlineAndOneChoice() {
    Played played = play(lesson("spiral"));
    List<Integer> choices = frames(played, "t1", EventType.SIDE_CHOSEN);
    assertThat(choices).hasSize(1);
    assertThat(played.narration("t1", choices.get(0)))
        .filteredOn(sentence -> sentence.matches("Corner \\d+ is at.*"))
        .hasSize(30);
    assertThat(played.events("t1", EventType.PLANNED)).isEmpty();
    assertThat(frames(played, "t1", EventType.ARRIVED))
        .containsExactly(moment("spiral", 4).frame());
  }

  @Test
  void theRaceEndsInTheOrderOfItsBookmarks() {
    Played played = play(lesson("race"));
    assertThat(played.scenario().tanks()).extracting(Tank::speed).containsOnly(2.0);
    List<String> order = List.of(answer("race"), "repaired", "bug2");
    assertThat(order.stream().map(played::distance)).isSorted();
    assertThat(order.stream().map(id -> played.first(id, EventType.ARRIVED).frame()))
        .isSorted()
        .startsWith(moment("race", 4).frame())
        .endsWith(moment("race", 5).frame());
    assertThat(List.of("direct", "original"))
        .allMatch(id -> played.first(id, EventType.STUCK).frame() <= moment("race", 2).frame());
    assertThat(played.narration("original", played.first("original", EventType.STUCK).frame()))
        .anyMatch(sentence -> sentence.contains("B and C do not exist"));
    assertThat(moment("race", 3).frame())
        .isBetween(
            played.first("bug2", EventType.MET).frame(),
            played.first("bug2", EventType.LEFT).frame());
  }

  @Test
  void theOriginalRulesSkipTheInsideCornersAndNoOthers() {
    assertThat(answer("negligible-corners")).isEqualTo("The inside corners");
    List<String> said = play(lesson("negligible-corners")).narration("t1", 50);
    List<String> inside =
        said.stream()
            .filter(sentence -> sentence.matches("Corner \\d+ is at.*inside.*"))
            .map(sentence -> sentence.split(" ", -1)[1])
            .toList();
    assertThat(
            said.stream()
                .filter(sentence -> sentence.startsWith("Skip corner"))
                .map(sentence -> sentence.split("[ :]", -1)[2]))
        .hasSize(7)
        .isSubsetOf(inside);
  }

  @Test
  void sideBySideTheTankWithNoMapDrivesIntoTheCupAndSoFarthest() {
    Scenario scenario = lesson("side-by-side");
    Played played = play(scenario);
    assertThat(scenario.compared()).hasSize(3);
    assertThat(answer("side-by-side")).isEqualTo("no-map");
    // The path has 19 tiles, so 18 moves of 32 px.
    assertThat(List.of("A-star", "painted", "no-map"))
        .map(tank -> Math.round(played.distance(tank)))
        .containsExactly(470L, 576L, 784L);
    assertThat(played.track("no-map"))
        .anyMatch(body -> scenario.cellAt(body.at()).equals(new Cell(10, 5)));
    assertThat(played.last().tanks())
        .map(tank -> tank.effort().cells())
        .containsExactly(49L, 0L, 0L);
    assertThat(played.last().tanks())
        .map(tank -> tank.since())
        .isSorted()
        .startsWith(moment("side-by-side", 5).frame());
  }

  @Test
  void sideBySideOnlyThePaintedPathFailsWhenTheMapOrThePlayerChanges() {
    Scenario scenario = lesson("side-by-side");
    assertThat(play(paint(scenario, 6, 8, 1, 1, Tiles.WALL)).last().tanks())
        .map(tank -> tank.status())
        .containsExactly(Status.ARRIVED, Status.STUCK, Status.ARRIVED);
    assertThat(play(Maps.set(scenario, "p1", "at", centre(9, 5))).last().tanks())
        .map(tank -> tank.body().at().distanceTo(centre(9, 5)) < 32)
        .containsExactly(true, false, true);
  }

  @Test
  void aCornerKeepsItsNumberWhileTheTankDrivesToIt() {
    Played played = play(lesson("four-phases"));
    assertThat(
            IntStream.rangeClosed(1, played.last().frame())
                .mapToObj(frame -> played.narration("t1", frame))
                .flatMap(List::stream))
        .filteredOn(sentence -> sentence.startsWith("The next leg"))
        .isNotEmpty()
        .allMatch(sentence -> sentence.matches("The next leg goes to corner \\d.*"));
  }
}
