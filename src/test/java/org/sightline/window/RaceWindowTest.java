package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Box;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.session.ShownPanel;
import org.sightline.session.block.Diagram;

class RaceWindowTest extends WindowFixture {

  @Test
  void theRaceTabScoresEveryTank() {
    load(Bundled.lesson("race"));
    clickOn("#tab-race").type(KeyCode.END);

    eventually(
        () ->
            assertThat(onFx(() -> new ShownPanel(window.session(), "race").table()))
                .filteredOn(cells -> cells.contains("arrived"))
                .map(cells -> cells.get(0))
                .containsExactly("repaired", "bug2", "A-star"));
    for (String table : List.of("#scoreboard", "#race-work")) {
      assertThat(onFx(() -> lookup(table).query().prefWidth(-1))).isLessThan(316);
    }
    assertThat(lookup("#race-chart").query().isVisible()).isTrue();
    assertThat(
            onFx(
                () ->
                    new ShownPanel(window.session(), "race")
                        .blocks(Diagram.class)
                        .flatMap(
                            chart ->
                                chart.marks().apply(new Box(0, 0, 300, chart.height())).stream())
                        .toList()))
        .filteredOn(Mark.Area.class::isInstance)
        .map(bar -> ((Mark.Area) bar).role())
        .hasSize(5)
        .filteredOn(Roles.EVENT_GOOD::equals)
        .hasSize(3);
  }
}
