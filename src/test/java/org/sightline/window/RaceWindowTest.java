package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.behaviour.Status;

class RaceWindowTest extends WindowFixture {

  @Test
  void theRaceTabScoresEveryTank() {
    load(Bundled.lesson("race"));
    clickOn("#tab-race").type(KeyCode.END);
    TableView<Scoreboard.Row> table = lookup("#scoreboard").queryTableView();
    eventually(
        () ->
            assertThat(table.getItems())
                .filteredOn(row -> row.status() == Status.ARRIVED)
                .extracting(Scoreboard.Row::tank)
                .containsExactly("repaired", "bug2", "A-star"));
    assertThat(lookup(".plot-content .chart-bar").queryAll()).hasSize(5);
  }
}
