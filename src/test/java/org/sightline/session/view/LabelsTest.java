package org.sightline.session.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.course.lesson.Bundled;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.geometry.Segment;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.session.SessionFixture;
import org.sightline.simulation.Position;
import org.sightline.topic.search.SearchRoles;

/** No text on the map covers other text, at any bookmark of any lesson. */
class LabelsTest extends SessionFixture {
  static Stream<String> stems() {
    return Lessons.bundled().stream()
        .filter(each -> !each.folder().contains("museum"))
        .map(Lesson::stem);
  }

  @ParameterizedTest
  @MethodSource("stems")
  void noLabelCoversAnotherOrANumber(String stem) {
    load(Bundled.lesson(stem));
    for (int bookmark = 0; bookmark < scenario().bookmarks().size(); bookmark++) {
      session.tour().go(bookmark);
      List<Mark.Caption> texts = captions(settle()).filter(text -> !isOnRuler(text)).toList();
      for (Mark.Caption label : texts) {
        if (!isNumber(label)) {
          assertThat(texts)
              .as("%s at bookmark %d", label.text(), bookmark + 1)
              .filteredOn(other -> other.bounds().meets(label.bounds()))
              .containsExactly(label);
        }
      }
    }
  }

  @Test
  void thePlannedPathIsBrokenAtEveryNumber() {
    load(Bundled.lesson("a-star"));
    debugger.go(new Position(1, 168));
    List<Mark> marks = settle();
    List<Segment> path =
        marks.stream()
            .filter(
                mark ->
                    mark instanceof Mark.Polyline line
                        && line.role().layer() == SearchRoles.PLAN_LAYER)
            .flatMap(mark -> ((Mark.Polyline) mark).segments())
            .toList();
    assertThat(path).isNotEmpty();
    assertThat(captions(marks).filter(LabelsTest::isNumber))
        .isNotEmpty()
        .noneMatch(number -> path.stream().anyMatch(number.bounds()::meets));
  }

  private static Stream<Mark.Caption> captions(List<Mark> marks) {
    return marks.stream().filter(Mark.Caption.class::isInstance).map(Mark.Caption.class::cast);
  }

  private static boolean isNumber(Mark.Caption text) {
    return text.role() == Roles.NUMBER || text.role() == Roles.MINOR_NUMBER;
  }

  private static boolean isOnRuler(Mark.Caption text) {
    return text.role() == Roles.RULER;
  }
}
