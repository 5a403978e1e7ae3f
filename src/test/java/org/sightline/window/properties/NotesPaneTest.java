package org.sightline.window.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Base64;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.sightline.files.Samples;
import org.sightline.window.WindowFixture;
import org.sightline.world.Scenario;

class NotesPaneTest extends WindowFixture {
  private void show(String notes) {
    load(Scenario.DEFAULTS.withNotes(notes));
    interact(() -> Tabs.reveal(window, "tab-notes"));
  }

  private String words(String style) {
    return onFx(() -> wordsIn(lookup("#notes-text").query(), style));
  }

  private static String wordsIn(Node node, String style) {
    if (node instanceof Parent parent) {
      return parent.getChildrenUnmodifiable().stream()
          .map(child -> wordsIn(child, style))
          .collect(Collectors.joining());
    }
    return node instanceof Text text && text.getStyleClass().contains(style) ? text.getText() : "";
  }

  @Test
  void stylesMarkdown() {
    show("# Head\n\n*soft* `g + h`\n\n3. three\n4. four\n\n> said");
    assertThat(words("h1")).isEqualTo("Head");
    assertThat(words("emphasis")).isEqualTo("soft");
    assertThat(words("code")).isEqualTo("g + h");
    assertThat(words("words")).endsWith("3.three4.foursaid");
  }

  @Test
  void htmlLinksAndImagesAreOnlyText() {
    show("<script>x</script>\n\n<b>a</b> [b](other.json) ![c](c.png)");
    assertThat(words("words")).isEqualTo("<script>x</script><b>a</b> b (other.json) [picture: c]");
  }

  @Test
  void extremeNotesAreCutShort() {
    show(">".repeat(9000) + " deep");
    assertThat(words("words")).contains("…");
    show("*".repeat(9000) + "deep" + "*".repeat(9000));
    assertThat(words("words")).contains("…");
    show("word ".repeat(100_000));
    assertThat(words("muted")).contains("first 20000 characters");
  }

  @Test
  void editingIsOneUndoStep() {
    show("");
    assertThat(lookup("#no-notes").queryLabeled().getText()).contains("no notes yet");
    clickOn("#edit-notes").write("**Hi** you", 0).clickOn("#edit-notes");
    assertThat(scenario().notes()).isEqualTo("**Hi** you");
    assertThat(words("strong")).isEqualTo("Hi");
    interact(document()::undo);
    assertThat(scenario().notes()).isEmpty();
  }

  @Test
  void tablesAndPicturesShow() throws IOException {
    String png =
        Base64.getEncoder().encodeToString(Samples.plan("png", BufferedImage.TYPE_INT_RGB));
    show(
        "| cell | f |\n| --- | --- |\n| (1, 2) | 7 |\n\n![plan](data:image/png;base64,"
            + png
            + ")");
    assertThat(words("words")).isEqualTo("cellf(1, 2)7");
    assertThat(lookup("#notes-text ImageView").queryAs(ImageView.class).getImage().getWidth())
        .isEqualTo(40);
  }

  @Test
  void aLinkPicksItsToolAndOneWithNoTargetIsPlainText() {
    show("[Wall](sightline:tool/wall) and [Lab](sightline:tab/lab)");
    assertThat(lookup("#notes-text .words").queryAllAs(Text.class))
        .filteredOn(Text::isFocusTraversable)
        .extracting(Text::getText)
        .containsExactly("Wall");
    clickOn("#notes-text .emphasis");
    assertThat(onFx(() -> window.session().tools().inUse().get().face().id())).isEqualTo("wall");
  }
}
