package org.sightline.session.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Tags;
import org.sightline.session.SessionFixture;
import org.sightline.simulation.Position;
import org.sightline.topic.search.SearchRoles;

/** Numbers stay legible under lines and bodies, and while a question asks about them. */
class LabelsTest extends SessionFixture {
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

  @Test
  void theNumberUnderATankIsWrittenAboveIt() {
    load(Bundled.lesson("d-star-lite"));
    session.tour().go(3);
    List<Mark> marks = settle();
    Point tank = moment().tankState(0).body().at();
    Mark.Caption number =
        captions(marks).filter(text -> text.text().endsWith("25.1")).findFirst().orElseThrow();

    assertThat(number.bounds().distanceTo(tank)).isLessThan(scenario().tanks().get(0).radius());
    assertThat(marks.subList(0, marks.indexOf(number)))
        .anyMatch(
            mark ->
                mark instanceof Mark.Disc veil
                    && veil.role() == Tags.VEIL
                    && veil.centre().equals(tank));
  }

  @Test
  void aQuestionKeepsItsNumbersWhenTheCanvasShrinksAfterItOpens() {
    load(Bundled.lesson("first-search"));
    session.tour().go(1);
    settle();

    Sketch small = session.picture().draw(420, 300).get(0).sketch();

    // The open cell (1, 1) is a diagonal and a straight move from the start.
    assertThat(captions(small.marks()))
        .filteredOn(text -> scenario().cellAt(text.at()).equals(new Cell(1, 1)))
        .allMatch(text -> text.size() * small.viewport().scale() >= 10)
        .map(Mark.Caption::text)
        .containsExactly("g 2.41", "h 10.83");
  }

  @Test
  void theUserMayStillZoomOutDuringAQuestion() {
    load(Bundled.lesson("first-search"));
    session.tour().go(1);
    settle();
    double before = session.view().camera().viewport().scale();

    session.view().camera().zoom(0.6, 0, 0);
    settle();

    assertThat(session.view().camera().viewport().scale()).isEqualTo(0.6 * before);
  }

  private static Stream<Mark.Caption> captions(List<Mark> marks) {
    return marks.stream().filter(Mark.Caption.class::isInstance).map(Mark.Caption.class::cast);
  }

  private static boolean isNumber(Mark.Caption text) {
    return text.role() == Roles.NUMBER || text.role() == Roles.MINOR_NUMBER;
  }
}
