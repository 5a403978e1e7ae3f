package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GraphWindowTest extends WindowFixture {
  private Point2D node(String id) {
    return screen(scenario().graph().node(id).orElseThrow().position());
  }

  @Test
  void pastedLinesMakeAGraphWhoseHIsTypedInPlaceAndJudgedAndWhoseTableFillsIn() {
    interact(
        () ->
            Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, "S A 1\nA G 3\nS G 5")));
    push(KeyCode.SHORTCUT, KeyCode.V);
    eventually(() -> assertThat(window.debugger().moment().graphQuery()).isNotNull());
    assertThat(lookup("#tool-wall").queryAll()).isEmpty();
    clickOn("#tab-heuristic")
        .doubleClickOn(node("A"))
        .type(KeyCode.TAB)
        .write("7")
        .type(KeyCode.ENTER);
    eventually(
        () ->
            assertThat(lookup("#heuristic .label").queryAllAs(Label.class))
                .map(Label::getText)
                .contains("h(A) = 7 > 3, its true cost"));
    doubleClickOn(node("A")).type(KeyCode.TAB).write("2").type(KeyCode.ESCAPE);
    assertThat(scenario().graph().node("A").orElseThrow().h()).isEqualTo(7);
    clickOn("#tab-table").type(KeyCode.END);
    eventually(
        () ->
            assertThat(lookup("#hand-table .label").queryAllAs(Label.class))
                .filteredOn(
                    cell ->
                        cell.getPseudoClassStates().contains(PseudoClass.getPseudoClass("current")))
                .map(Label::getText)
                .containsExactlyInAnyOrder("2", "G 5", "A\u00a08", "S, G"));
    clickOn("#tab-properties").clickOn("#setting-reopen");
    assertThat(scenario().searches().get(0).reopen()).isTrue();
  }
}
