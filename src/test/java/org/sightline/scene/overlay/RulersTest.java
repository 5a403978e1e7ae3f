package org.sightline.scene.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Circumnavigate;

class RulersTest {
  /** A cell such as (3, 4), or a point such as (96, 12.5) px. */
  private static final Pattern POSITION = Pattern.compile("\\(-?[\\d.]+, -?[\\d.]+\\)( px)?");

  private static List<Mark.Caption> rulersOf(Sketch sketch, Moment moment) {
    Rulers.sketch(sketch, moment);
    return sketch.marks().stream()
        .filter(Mark.Caption.class::isInstance)
        .map(Mark.Caption.class::cast)
        .toList();
  }

  @Test
  void inEveryLessonTheRulersCountAsTheNarrationDoes() throws Exception {
    Set<String> unitsSeen = new HashSet<>();
    for (Lesson lesson : Lessons.bundled()) {
      Scenario scenario = lesson.read();
      if (scenario.tanks().isEmpty() || scenario.lab() != null || scenario.compared().size() > 2) {
        continue;
      }
      Debuggee run = Topics.ALL.debug(scenario);
      for (Bookmark bookmark : scenario.bookmarks()) {
        Moment moment = run.at(LanePosition.of(bookmark).position(), bookmark.lane());
        Sketch sketch =
            new Sketch(
                scenario, new Viewport(scenario.bounds(), 40.0 / scenario.tileSize()), Set.of());
        String unit = rulersOf(sketch, moment).get(0).text();
        for (Matcher position = POSITION.matcher(moment.narration()); position.find(); ) {
          assertThat(unit)
              .as("%s: %s", lesson.stem(), moment.narration())
              .isEqualTo(position.group(1) == null ? "cell" : "px");
          unitsSeen.add(unit);
        }
      }
    }
    assertThat(unitsSeen).containsExactlyInAnyOrder("cell", "px");
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0, false",
    "1.3, 0, false",
    "0.85, 11, false",
    "1, 0, true",
    "1.3, 0, true",
    "0.85, 11, true"
  })
  void noTwoNumbersMeetAtAnyZoom(double magnification, double smallestType, boolean inPixels) {
    Scenario map =
        Scenario.of(Tiles.filled(1100, 1100, Tiles.GROUND))
            .withTanks(
                inPixels
                    ? List.of(
                        Tank.DEFAULTS
                            .withId("t")
                            .withAt(new Point(48, 48))
                            .withBehaviour(Circumnavigate.DEFAULTS))
                    : List.of());
    Moment moment = Topics.ALL.debug(map).at(Position.START, null);
    for (double corner : new double[] {-40, -9, 0, 300, 3100, 33_000}) {
      for (int cell = 18; cell < 130; cell += 3) {
        double scale = cell / 32.0;
        Sketch sketch =
            new Sketch(
                map,
                new Viewport(
                    new Box(corner, corner, corner + 600 / scale, corner + 400 / scale), scale),
                Set.of());
        sketch.magnify(magnification);
        sketch.setSmallestType(smallestType);
        List<Mark.Caption> numbers = rulersOf(sketch, moment);
        assertThat(numbers).hasSizeGreaterThan(4);
        for (Mark.Caption number : numbers) {
          assertThat(numbers)
              .filteredOn(other -> other.bounds().meets(number.bounds()))
              .containsExactly(number);
        }
      }
    }
  }
}
