package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.course.lesson.Bundled;

/** How much of the window the map gets. */
class RoomWindowTest extends WindowFixture {
  private double share() {
    return window.map().getWidth()
        * window.map().getHeight()
        / window.map().getScene().getWidth()
        / window.map().getScene().getHeight();
  }

  private Bounds map() {
    return window.map().localToScene(window.map().getLayoutBounds());
  }

  private void goTo(int bookmark) {
    interact(() -> window.session().tour().go(bookmark));
    eventually(() -> assertThat(window.debugger().isCaughtUp()).isTrue());
    interact(() -> window.map().getScene().getRoot().layout());
  }

  @ParameterizedTest
  @CsvSource({"1280, 720", "1366, 625"})
  void theMapHasItsShareAndHoldsStill(int width, int height) {
    interact(
        () -> {
          window.stage().setMinHeight(0);
          window.stage().setWidth(width);
          window.stage().setHeight(height);
        });
    eventually(() -> assertThat(window.map().getScene().getHeight()).isEqualTo(height));
    goTo(0);
    Bounds first = onFx(this::map);
    for (String stem : List.of("weighted", "guard-as-a-tree", "race")) {
      load(Bundled.lesson(stem));
      for (int bookmark = 0; bookmark < 4; bookmark++) {
        goTo(bookmark);
        assertThat(onFx(this::share)).as(stem).isGreaterThanOrEqualTo(0.55);
        assertThat(onFx(this::map)).as(stem).isEqualTo(first);
      }
    }
  }

  @Test
  void presentingGivesThreeQuartersAndSendsTheNotesToTheirOwnWindow() {
    load(Bundled.lesson("guard-as-a-tree"));
    type(KeyCode.F5);
    eventually(() -> assertThat(share()).isGreaterThanOrEqualTo(0.75));
    assertThat(lookup(".tab-pane").query().isVisible()).isFalse();
    push(KeyCode.SHIFT, KeyCode.F5);
    eventually(
        () ->
            assertThat(lookup("#presenter-next").queryLabeled().getText())
                .startsWith("Next: The condition fails"));
    type(KeyCode.PAGE_DOWN);
    eventually(
        () ->
            assertThat(lookup("#presenter-now").queryLabeled().getText())
                .startsWith("Bookmark 1 of 4"));
    interact(() -> window.stage().setFullScreen(false));
    eventually(
        () ->
            assertThat(Window.getWindows())
                .noneMatch(each -> each.getScene().lookup("#presenter") != null));
  }
}
