package org.sightline.session.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Segment;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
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

  private static Stream<Mark.Caption> captions(List<Mark> marks) {
    return marks.stream().filter(Mark.Caption.class::isInstance).map(Mark.Caption.class::cast);
  }

  private static boolean isNumber(Mark.Caption text) {
    return text.role() == Roles.NUMBER || text.role() == Roles.MINOR_NUMBER;
  }
}
