package org.sightline.window.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Tank;

/**
 * That each key, button and option reaches its tool. The tools themselves are tested with no
 * window.
 */
class ToolbarTest extends EditorFixture {
  @Test
  void thePaintingOptionsAndBothMouseButtons() {
    type(KeyCode.B);
    pushButton("#rectangle");
    sweep(screen(2, 0), screen(3, 4));
    pushButton("#tool-cost");
    pushButton("#ground-cost");
    clickOn("Cost 7");
    type(KeyCode.DIGIT4);
    sweep(screen(0, 0));
    pushButton("#line");
    hold(MouseButton.SECONDARY, screen(0, 1), screen(2, 1));
    release(MouseButton.SECONDARY);
    assertMap("77##....", "...#....", "77##....", "77##....", "77##....");
    undo();
    assertThat(undoName()).isEqualTo("paint costly ground");
  }

  @Test
  void theKeysForADraftAndForTheSelection() {
    type(KeyCode.G);
    press(KeyCode.SHIFT);
    Stream.of(at(35, 29), at(90, 36), at(200, 100)).forEach(this::sweep);
    type(KeyCode.BACK_SPACE);
    sweep(at(99, 92));
    release(KeyCode.SHIFT);
    type(KeyCode.ENTER);
    assertThat(scenario().shapes().get(0).points())
        .containsExactly(new Point(32, 32), new Point(96, 32), new Point(96, 96));
    type(KeyCode.DELETE, KeyCode.T);
    doubleClickOn(screen(5, 3));
    type(KeyCode.R, KeyCode.R).push(KeyCode.SHIFT, KeyCode.R).push(KeyCode.SHORTCUT, KeyCode.D);
    assertThat(scenario().items())
        .extracting(item -> ((Tank) item).heading())
        .containsExactly(15.0, 15.0);
    type(KeyCode.ESCAPE);
    assertThat(selection().item().get()).isNull();
  }

  @Test
  void escapeDropsACountThatIsBeingTypedAndLeavingKeepsIt() {
    clickOn("#tool-tank").clickOn("#tank-formation").clickOn("A ring");
    TextField count = lookup("#tank-count").query();
    clickOn(count).push(KeyCode.SHORTCUT, KeyCode.A).write("7").type(KeyCode.ESCAPE);
    assertThat(count.getText()).isEqualTo("12");
    clickOn(count).push(KeyCode.SHORTCUT, KeyCode.A).write("5").type(KeyCode.TAB);
    clickOn("#tank-count-more");
    assertThat(count.getText()).isEqualTo("6");
  }

  @Test
  void theOptionsOfPathsAndRoutes() {
    load(FIELD.with(Player.of("p1", new Point(48, 144))));
    pushButton("#tool-path");
    sweep(screen(1, 1), screen(4, 1));
    clickOn("#path-reverse").clickOn("#path-loop").clickOn("#path-give").clickOn("A new tank");
    assertThat(scenario().paths().get(0))
        .matches(path -> path.loop() && path.tiles().get(0).equals(new Cell(4, 1)));
    eventually(() -> assertThat(lookup("#add-twin").queryButton().isVisible()).isTrue());
    clickOn("#add-twin");
    assertThat(scenario().tanks()).hasSize(2);

    clickOn("#tool-route").clickOn(screen(5, 4)).clickOn("#route-wait-more").clickOn(screen(7, 4));
    assertThat(scenario().players().get(0).route())
        .containsExactly(
            new Leg.Walk(new Point(176, 144)), new Leg.Wait(15), new Leg.Walk(new Point(240, 144)));
  }

  @Test
  void aRefusalIsShown() {
    load(FIELD.with(Player.of("p1", new Point(96, 80))));
    type(KeyCode.B);
    sweep(screen(0, 2), screen(7, 2));
    assertThat(text("#notice")).isEqualTo("No wall was put where player \"p1\" starts.");
  }
}
