package org.sightline.topic.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sightline.Maps.centre;
import static org.sightline.course.lesson.Bundled.lesson;
import static org.sightline.course.lesson.Claims.answer;
import static org.sightline.course.lesson.Claims.frames;
import static org.sightline.course.lesson.Claims.moment;
import static org.sightline.course.lesson.Claims.play;
import static org.sightline.course.lesson.Claims.said;
import static org.sightline.course.lesson.Claims.with;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.geometry.Headings;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Intersection;

/**
 * The captions, questions and things to try of the path-following lessons; see also FollowerTest.
 */
class FollowingClaimsTest {
  private static Body body(String stem, int bookmark) {
    return moment(stem, bookmark).tankState(0).body();
  }

  private static List<Object> details(Scenario scenario, EventType type, String key) {
    return play(scenario).events("t1", type).stream()
        .<Object>map(event -> event.details().get(key))
        .toList();
  }

  private static Scenario repainted(String stem, List<Cell> tiles) {
    return lesson(stem).with(new PaintedPath("beat", tiles, false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "left-hand-bend | 4 | turns back at a left-hand bend",
        "skipped-tiles | 1 | looks for the next tile",
        "skipped-tiles | 3 | it skips (7, 3)",
        "hairpin | 3 | jumps from (3, 4) to (3, 2), 14 tiles",
        "gap | 3 | begins 112 px",
        "gap | 4 | cannot cross the gap",
        "lone-tile | 3 | it spins on (6, 3)",
        "slope-wobble | 2 | its slope is infinite",
        "slope-wobble | 4 | does touch (6, 4)",
        "slope-spin | 2 | does touch (6, 5)",
        "slope-spin | 4 | does touch (6, 5)"
      })
  void aBookmarkStandsOnTheStepThatItsCaptionDescribes(String stem, int bookmark, String words) {
    assertThat(said(stem, bookmark)).contains(words);
  }

  @ParameterizedTest
  @CsvSource({
    "left-hand-bend, 2, 8, 5, 0",
    "left-hand-bend, 3, 8, 5, 69",
    "skipped-tiles, 2, 8, 3, 180",
    "skipped-tiles, 4, 4, 3, 0",
    "hairpin, 2, 3, 4, 180",
    "gap, 2, 4, 3, 0",
    "lone-tile, 2, 6, 3, 180",
    "lone-tile, 4, 6, 3, 0",
    "slope-wobble, 1, 6, 2, 90",
    "slope-spin, 1, 6, 2, 90",
    "slope-spin, 3, 6, 2, 96"
  })
  void theTankStandsWhereTheCaptionSays(String stem, int bookmark, int x, int y, double heading) {
    Body body = body(stem, bookmark);
    assertThat(body.at().distanceTo(centre(x, y))).isLessThan(1e-6);
    assertThat(Headings.turn(body.heading(), heading)).isCloseTo(0, within(1e-6));
  }

  @Test
  void aWiderHairpinIsNotJumpedButStillSkipped() {
    List<Cell> tiles =
        Stream.of(
                IntStream.rangeClosed(3, 9).mapToObj(x -> new Cell(x, 2)),
                Stream.of(new Cell(9, 3), new Cell(9, 4)),
                IntStream.rangeClosed(0, 6).mapToObj(i -> new Cell(9 - i, 5)))
            .flatMap(leg -> leg)
            .toList();
    assertThat(details(repainted("hairpin", tiles), EventType.FAULT, "kind"))
        .contains(Fault.Kind.SKIPPED)
        .doesNotContain(Fault.Kind.JUMPED);
  }

  @ParameterizedTest
  @CsvSource({"99, false", "100, true"})
  void theGapIsCrossedOnceRadiusPlusSightIs112(double sight, boolean crosses) {
    assertThat(
            details(with(lesson("gap"), "t1", "sight", sight), EventType.TARGET, "tile")
                .contains(new Cell(8, 3)))
        .isEqualTo(crosses);
  }

  @ParameterizedTest
  @CsvSource({"8, 3", "8, 5", "6, 5", "4, 5", "4, 3", "4, 1", "6, 1", "8, 1"})
  void aTileTwoCellsAwayInAnyDirectionEndsTheSpin(int x, int y) {
    assertThat(
            details(
                repainted("lone-tile", List.of(new Cell(6, 3), new Cell(x, y))),
                EventType.TARGET,
                "tile"))
        .contains(new Cell(x, y));
  }

  @Test
  void nothingElseEndsTheSpin() {
    assertThat(play(lesson("lone-tile")).last().settled()).isFalse();
    assertThat(answer("lone-tile")).contains("another tile");
  }

  @Test
  void theWobbleLastsOneFrameAndOrientationCuresIt() {
    Played played = play(lesson("slope-wobble"));
    assertThat(frames(played, "t1", EventType.TARGET))
        .contains(
            played.first("t1", EventType.FAULT).frame() + 1, moment("slope-wobble", 3).frame());
    assertThat(answer("slope-wobble")).isEqualTo("Infinite");
    assertThat(
            details(
                with(played.scenario(), "t1", "intersection", Intersection.ORIENTATION),
                EventType.FAULT,
                "kind"))
        .doesNotContain(Fault.Kind.LOST_HIT);
  }

  @Test
  void theSpinningProbeTouchesOnceInEachFullTurn() {
    assertThat(play(lesson("slope-spin")).events("t1", EventType.FAULT))
        .filteredOn(event -> event.details().containsValue(Fault.Kind.LOST_HIT))
        .extracting(Event::frame)
        .startsWith(31, 31 + 120, 31 + 240);
    assertThat(answer("slope-spin")).isEqualTo("After a full turn");
  }
}
