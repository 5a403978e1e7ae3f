package org.sightline.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sightline.behaviour.Status;
import org.sightline.lesson.Bundled;
import org.sightline.overlay.MomentOverlay;
import org.sightline.scene.Mark;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Scoreboard;

class RaceWindowTest extends WindowFixture {
  @Test
  void theWorkedExampleShowsBothLengths() {
    load(Bundled.lesson("four-phases"));
    type(KeyCode.RIGHT, 3).clickOn("#step-out").type(KeyCode.LEFT);
    expectNarration("Go counter-clockwise: 351.88 is shorter than 442.39.");
    Sketch sketch = new Sketch(scenario(), onFx(() -> window.map().viewport()), Set.of());
    MomentOverlay.sketch(sketch, onFx(this::moment));
    assertThat(
            sketch.marks().stream()
                .filter(Mark.Caption.class::isInstance)
                .map(mark -> ((Mark.Caption) mark).text()))
        .contains("351.88 ✓", "442.39", "0 A", "1 B", "2 C", "3 D");
  }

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
                .containsExactly("improved", "bug2", "A-star"));
    assertThat(lookup(".plot-content .chart-bar").queryAll()).hasSize(5);
  }
}
