package org.sightline.window.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.sightline.geometry.Point;
import org.sightline.session.edit.Generator;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.testfx.robot.Motion;

class EditMenuTest extends EditorFixture {
  private void choose(String item) {
    pushButton("#edit-menu");
    clickOn(item, Motion.VERTICAL_FIRST);
  }

  private void enter(String id, String text) {
    TextField field = lookup(id).queryAs(TextField.class);
    interact(
        () -> {
          field.requestFocus();
          field.setText(text);
        });
  }

  @Test
  void resizeChecksItsNumbersAndSaysWhatItDrops() {
    Scenario before = FIELD.with(Player.of("p1", new Point(16, 16)));
    load(before);
    choose("Resize map…");
    for (String wrong : List.of("", "0", "4097", "2.5", "ten", "99999999999999999999")) {
      enter("#map-width", wrong);
      assertThat(text("#map-outcome")).isEqualTo("Width must be a whole number from 1 to 4096.");
      assertThat(lookup("#map-accept").queryButton().isDisabled()).isTrue();
    }
    enter("#map-width", " 6 ");
    assertThat(text("#map-outcome")).isEqualTo("Drops 2 columns.");
    pushButton("#anchor-right");
    assertThat(text("#map-outcome")).isEqualTo("Drops 2 columns, with player \"p1\".");
    pushButton("#map-accept");

    eventually(
        () -> assertThat(document().scenario()).isEqualTo(Scenario.of(Tiles.filled(6, 5, 1))));
    pushButton("#undo");
    assertThat(scenario()).isEqualTo(before);
  }

  @Test
  void aGeneratedMapFollowsTheRolledSeedAndCanBeCleared() {
    choose("Generate map…");
    pushButton("#generate-rooms");
    enter("#map-width", "30");
    enter("#map-height", "20");
    pushButton("#roll-seed");
    int seed = Integer.parseInt(lookup("#map-seed").queryTextInputControl().getText());
    assertThat(seed).isNotEqualTo(FIELD.seed());
    pushButton("#map-accept");
    eventually(
        () ->
            assertThat(document().scenario().tiles())
                .isEqualTo(Generator.ROOMS.tiles(30, 20, seed)));

    choose("Clear walls");
    assertThat(scenario().tiles()).isEqualTo(Tiles.filled(30, 20, Tiles.GROUND));
    assertThat(undoName()).isEqualTo("clear walls");
  }
}
