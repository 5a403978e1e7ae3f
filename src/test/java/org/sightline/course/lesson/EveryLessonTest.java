package org.sightline.course.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;
import org.sightline.world.Scenario;

/** What every bundled lesson must have, whatever its topic. */
class EveryLessonTest {
  static Stream<String> stems() {
    return Lessons.bundled().stream()
        .filter(each -> !each.folder().contains("museum"))
        .map(Lesson::stem);
  }

  @Test
  void thereAreAtLeastTwentyAndNoTwoShareAStem() {
    assertThat(stems()).hasSizeGreaterThanOrEqualTo(20).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("stems")
  void itHasNotesAThingToTryAndBookmarksThatLeadSomewhere(String stem) {
    Scenario scenario = lesson(stem);
    assertThat(scenario.title()).isNotBlank();
    assertThat(scenario.notes()).contains("**Try:**");
    assertThat(scenario.bookmarks())
        .hasSizeGreaterThanOrEqualTo(3)
        .extracting(Bookmark::frame)
        .isSorted();
    Debuggee run = Topics.ALL.debug(scenario);
    for (Bookmark bookmark : scenario.bookmarks()) {
      String caption = bookmark.caption();
      assertThat(caption).isNotBlank().hasSizeLessThanOrEqualTo(110);
      Position position = LanePosition.of(bookmark).position();
      Moment here = run.at(position, bookmark.lane());
      assertThat(here.frame()).as(caption).isEqualTo(bookmark.frame());
      if (bookmark.step() != null) {
        assertThat(here.index()).as(caption).isEqualTo(position.step());
      }
      if (bookmark.lane() != null) {
        assertThat(here.lanePosition().lane()).as(caption).isEqualTo(bookmark.lane());
      }
      Question question = bookmark.question();
      if (question != null) {
        // It is asked on the spot, so that the caption fits the picture.
        LanePosition asked = Topics.ALL.predictions().of(question, run, here).orElseThrow().asked();
        assertThat(run.at(asked.position(), asked.lane()).position())
            .as(caption)
            .isEqualTo(here.position());
      }
    }
  }

  /** Both are in view throughout. They may list the choices, but not single out the right one. */
  @ParameterizedTest
  @MethodSource("stems")
  void itsTitleAndNotesGiveNoAnswerAway(String stem) {
    Scenario scenario = lesson(stem);
    String inView = (scenario.title() + " " + scenario.notes()).toLowerCase(Locale.ROOT);
    Debuggee run = Topics.ALL.debug(scenario);
    for (Bookmark bookmark : scenario.bookmarks()) {
      if (bookmark.question() == null) {
        continue;
      }
      Prediction asked =
          Topics.ALL
              .predictions()
              .of(
                  bookmark.question(),
                  run,
                  run.at(LanePosition.of(bookmark).position(), bookmark.lane()))
              .orElseThrow();
      List<String> named =
          asked.options().stream()
              .map(Prediction.Option::label)
              .filter(
                  label ->
                      label.length() > 3
                          && Pattern.compile(
                                  "(?<![\\w-])"
                                      + Pattern.quote(label.toLowerCase(Locale.ROOT))
                                      + "\\b")
                              .matcher(inView)
                              .find())
              .toList();
      if (named.size() == 1) {
        assertThat(named).doesNotContain(asked.options().get(asked.solution().option()).label());
      }
      assertThat(
              Pattern.compile("\\d+\\.\\d\\d")
                  .matcher(asked.judge(asked.solution()).reason())
                  .results()
                  .map(MatchResult::group))
          .noneMatch(inView::contains);
    }
  }

  @Test
  void theLessonsTeachTheWordsOfTheField() {
    String all =
        stems()
            .map(stem -> lesson(stem).toString() + lesson(stem).notes())
            .collect(Collectors.joining(" "));
    assertThat(all)
        .contains(
            "admissible",
            "consistent",
            "frontier",
            "priority queue",
            "optimal",
            "complete",
            "uniform-cost search",
            "forced neighbour",
            "waypoint",
            "circumnavigate",
            "counter-clockwise")
        .doesNotContainPattern("\\b(dear|dearer|guess|mud|marsh|solid)\\b");
  }
}
