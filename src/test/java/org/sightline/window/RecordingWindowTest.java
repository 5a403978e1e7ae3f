package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ChoiceBox;
import org.junit.jupiter.api.Test;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Games;

class RecordingWindowTest extends WindowFixture {
  private static Scenario game(String variable, int frames) {
    return Games.scenario(
        Games.MAP
            + Games.lines(
                "enemy",
                frames,
                frame -> Games.at(frame, 90) + ", \"vars\": {\"" + variable + "\": 1}"));
  }

  private ChoiceBox<?> chooserOf(Scenario game) {
    load(game);
    clickOn("#tab-recorded-variables");
    eventually(() -> assertThat(lookup("#plotted").queryAll()).hasSize(1));
    return lookup("#plotted").query();
  }

  @Test
  void anOpenListStaysOpenWhileTheRecordingGrows() {
    ChoiceBox<?> chooser = chooserOf(game("hp", 20));
    interact(chooser::show);
    interact(() -> document().follow(before -> game("hp", 40)));
    eventually(() -> assertThat(window.debugger().overview().get().lastFrame()).isEqualTo(40));
    sleep(200);
    assertThat(onFx(chooser::isShowing)).isTrue();
    interact(chooser::hide);
  }
}
