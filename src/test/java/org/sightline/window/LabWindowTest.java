package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.Position;
import org.sightline.world.Scenario;

class LabWindowTest extends WindowFixture {

  @Test
  void aProbeTestOpensInTheLabWhichLeadsBackToTheSameStep() {
    Scenario lesson = Bundled.lesson("slope-spin");
    load(lesson);
    interact(() -> window.debugger().go(new Position(31, 3)));
    expectNarration("Fault: the probe does touch (6, 5)");
    clickOn("#open-in-lab");
    assertThat(scenario().lab().first())
        .isEqualTo(new Segment(new Point(208, 92), new Point(208, 160)));
    eventually(
        () ->
            assertThat(lookup("#lab-verdict").queryLabeled().getText())
                .startsWith("slope is wrong: AB is vertical"));
    clickOn("#lab-orientation").type(KeyCode.HOME, KeyCode.RIGHT);
    expectNarration("A (208, 92) px and B (208, 160) px do not both lie in the tile");
    drag(screen(new Point(208, 160))).dropTo(screen(new Point(216, 176)));
    eventually(
        () ->
            assertThat(lookup("#lab-verdict").queryLabeled().getText())
                .startsWith("All three agree"));
    clickOn("#leave-lab");
    expectNarration("Fault: the probe does touch (6, 5)");
    assertThat(scenario()).isEqualTo(lesson);
  }
}
