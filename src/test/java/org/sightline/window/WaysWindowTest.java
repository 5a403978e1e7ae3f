package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;

/** Finding the way in the window: the gallery's first row, a refused paste, and the manual. */
class WaysWindowTest extends WindowFixture {
  private void expectLabel(String selector, String text) {
    eventually(
        () -> assertThat(lookup(selector).queryAs(Labeled.class).getText()).startsWith(text));
    interact(() -> window.map().getScene().getRoot().layout());
  }

  @Test
  void aLessonIsDoneAtItsLastBookmarkUntilTheMarksAreCleared() {
    load(Maps.empty(3, 3));
    push(KeyCode.SHORTCUT, KeyCode.L);
    expectLabel("#gallery-start", "Start here: A first search");
    clickOn("#gallery-start");
    eventually(() -> assertThat(document().scenario().title()).isEqualTo("A first search"));
    interact(() -> window.session().tour().go(0));
    push(KeyCode.SHORTCUT, KeyCode.L);
    clickOn("#blank-graph");
    eventually(() -> assertThat(document().scenario().graph()).isNotNull());
    push(KeyCode.SHORTCUT, KeyCode.L);
    expectLabel("#gallery-progress", "0 of ");

    clickOn("#gallery-start");
    eventually(() -> assertThat(document().scenario().title()).isEqualTo("A first search"));
    interact(() -> window.session().tour().go(document().scenario().bookmarks().size() - 1));
    push(KeyCode.SHORTCUT, KeyCode.L);
    expectLabel("#gallery-start", "Carry on: Breadth-first");
    expectLabel(".week-count", "1/4");
    clickOn("#clear-done").clickOn("Clear the marks");
    expectLabel("#gallery-progress", "0 of ");
  }

  @Test
  void aPastedTextThatIsNoGraphIsShownToBeFixed() {
    load(Maps.empty(3, 3));
    interact(
        () ->
            Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, "graph { S -- G")));
    push(KeyCode.SHORTCUT, KeyCode.V);
    eventually(() -> assertThat(lookup("#paste-text").queryAll()).hasSize(1));
    interact(() -> lookup("#paste-text").queryAs(TextArea.class).appendText(" }"));
    eventually(() -> assertThat(lookup("#paste-accept").query().isDisabled()).isFalse());
    clickOn("#paste-accept");
    eventually(() -> assertThat(document().scenario().graph()).isNotNull());
  }

  private Node words(String style, String text) {
    return lookup("#manual-text " + style)
        .match(node -> ((Text) node).getText().equals(text))
        .query();
  }

  @Test
  void aLinkInTheManualLeadsToItsHeadingAndBackReturns() {
    load(Maps.empty(3, 3));
    push(KeyCode.SHIFT, KeyCode.F1);
    eventually(() -> assertThat(lookup("#manual-text").queryAll()).hasSize(1));
    interact(() -> words(".words", "render").getOnMouseClicked().handle(null));
    eventually(
        () -> {
          Node pane = lookup("#manual-text").queryAs(ScrollPane.class);
          assertThat(
                  pane.sceneToLocal(words(".heading .words", "render").localToScene(0, 0)).getY())
              .isBetween(0.0, 40.0);
        });
    clickOn("#manual-back");
    eventually(
        () ->
            assertThat(lookup("#manual-text .h1").queryAs(Text.class).getText())
                .isEqualTo("A teacher's guide"));
    type(KeyCode.ESCAPE);
    eventually(() -> assertThat(lookup("#manual-text").queryAll()).isEmpty());
  }
}
