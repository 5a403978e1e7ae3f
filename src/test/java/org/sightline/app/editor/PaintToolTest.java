package org.sightline.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.sightline.geometry.Point;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

class PaintToolTest extends EditorFixture {
  @Test
  void aFastStrokeShowsAsItGoesAndIsOneStep() {
    pushButton("#tool-wall");
    hold(MouseButton.PRIMARY, screen(1, 1), screen(6, 1));
    assertThat(scenario().tiles().row(1)).isEqualTo(".######.");
    jump(screen(6, 3));
    release(MouseButton.PRIMARY);
    assertMap("........", ".######.", "......#.", "......#.", "........");
    Scenario painted = scenario();

    assertThat(undoName()).isEqualTo("paint walls");
    undo();
    assertThat(scenario()).isEqualTo(FIELD);
    assertThat(undoName()).isEmpty();
    push(KeyCode.SHORTCUT, KeyCode.Y);
    assertThat(scenario()).isEqualTo(painted);
  }

  @Test
  void rectanglesLinesAndFillsPaintAndErase() {
    type(KeyCode.B);
    pushButton("#rectangle");
    sweep(screen(2, 0), screen(7, 4), screen(3, 4));
    pushButton("#tool-mud");
    pushButton("#mud-cost");
    clickOn("Cost 7");
    type(KeyCode.DIGIT4);
    sweep(screen(0, 0));
    assertMap("77##....", "77##....", "77##....", "77##....", "77##....");

    pushButton("#line");
    hold(MouseButton.SECONDARY, screen(0, 1), screen(3, 4), screen(2, 1));
    release(MouseButton.SECONDARY);
    pushButton("#tool-erase");
    sweep(screen(1, 3), screen(5, 3));
    assertMap("77##....", "...#....", "77##....", "7.......", "77##....");
  }

  @Test
  void aWallGoesRoundAnAgentAndSaysSo() {
    load(FIELD.with(Player.of("p1", new Point(96, 80))));
    type(KeyCode.B);
    sweep(screen(0, 2), screen(7, 2));

    assertThat(scenario().tiles().row(2)).isEqualTo("##..####");
    assertThat(text("#notice")).isEqualTo("No wall was put where player \"p1\" starts.");
  }

  @Test
  void anInterruptedStrokeLeavesNoTrace() {
    type(KeyCode.B);
    sweep(screen(0, 0));
    Scenario before = scenario();
    for (Runnable interruption :
        List.<Runnable>of(() -> type(KeyCode.ESCAPE), this::undo, () -> type(KeyCode.M))) {
      hold(MouseButton.PRIMARY, screen(1, 2), screen(4, 2));
      assertThat(scenario()).isNotEqualTo(before);
      interruption.run();
      jump(screen(6, 2));
      release(MouseButton.PRIMARY);
      assertThat(scenario()).isEqualTo(before);
    }
    undo();
    assertThat(scenario()).isEqualTo(FIELD);
  }

  @Test
  void aStrokeDoesNotCarryOnIntoAnotherDocument() {
    Scenario other = Scenario.of(Tiles.filled(8, 5, 2));
    type(KeyCode.B, KeyCode.DIGIT2);
    hold(MouseButton.PRIMARY, screen(1, 2), screen(4, 2));
    load(other);
    jump(screen(6, 2));
    release(MouseButton.PRIMARY);

    assertThat(scenario()).isEqualTo(other);
    assertThat(undoName()).isEmpty();
  }

  @Test
  void aLargeMapIsFilledInTheBackground() {
    load(Scenario.of(Tiles.filled(600, 400, Tiles.GROUND)));
    type(KeyCode.M, KeyCode.DIGIT4);
    sweep(screen(300, 200));

    eventually(
        () -> assertThat(document().scenario().tiles()).matches(Tiles.filled(600, 400, 3)::equals));
  }
}
