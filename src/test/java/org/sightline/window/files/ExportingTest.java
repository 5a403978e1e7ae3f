package org.sightline.window.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sightline.scene.Theme;
import org.sightline.window.WindowFixture;

class ExportingTest extends WindowFixture {
  @Test
  void theMenuExportsWhatIsOnShow() {
    type(KeyCode.RIGHT, 3);
    expectNarration("Expand (2, 3)");
    interact(() -> window.map().themeProperty().set(Theme.DARK));
    ExportDialog.Order order =
        onFx(
            () -> {
              ExportDialog dialog = new ExportDialog(moment(), Theme.DARK, null);
              return dialog
                  .getResultConverter()
                  .call(dialog.getDialogPane().getButtonTypes().get(0));
            });
    Path file = folder.resolve("a.svg");
    interact(
        () ->
            window
                .exporting()
                .export(
                    new ExportDialog.Order(
                        ExportKind.SVG, order.range(), false, false, 0, 0, Set.of()),
                    file));
    eventually(
        () ->
            assertThat(lookup("#notice").queryLabeled().getText())
                .startsWith("Wrote a.svg: frame 1, step 3 of"));
    assertThat(file).content().contains("it is the only open cell", "#1c222b");
  }
}
