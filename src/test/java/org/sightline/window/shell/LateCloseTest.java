package org.sightline.window.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.window.WindowFixture;

/** The crash needs GTK, so these hold its cause: no window goes while a key is being handled. */
class LateCloseTest extends WindowFixture {
  private final List<String> results = new CopyOnWriteArrayList<>();

  private Dialog<ButtonType> openDialog() {
    return onFx(
        () -> {
          Dialog<ButtonType> dialog =
              DialogPlacement.over((Stage) window.map().getScene().getWindow(), new Dialog<>());
          dialog.getDialogPane().setContent(new TextField());
          dialog.getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
          dialog.setOnHidden(event -> results.add(dialog.getResult().getButtonData().name()));
          dialog.show();
          return dialog;
        });
  }

  private static void strike(Dialog<?> dialog, KeyCode key) {
    Node target =
        key == KeyCode.SPACE
            ? dialog.getDialogPane().lookupButton(ButtonType.OK)
            : dialog.getDialogPane().getContent();
    for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
      Event.fireEvent(target, new KeyEvent(type, "", "", key, false, false, false, false));
    }
  }

  @ParameterizedTest
  @CsvSource({"ENTER, OK_DONE", "ESCAPE, CANCEL_CLOSE", "SPACE, OK_DONE"})
  void aDialogOutlivesTheKeyThatClosesIt(KeyCode key, String result) {
    Dialog<ButtonType> dialog = openDialog();
    boolean outlived =
        onFx(
            () -> {
              strike(dialog, key);
              return dialog.isShowing();
            });
    assertThat(outlived).isTrue();
    eventually(() -> assertThat(results).containsExactly(result));
    assertThat(onFx(dialog::isShowing)).isFalse();
  }

  @Test
  void keysThatFollowTheClosingKeyChangeNothing() {
    Dialog<ButtonType> dialog = openDialog();
    interact(
        () ->
            List.of(KeyCode.ENTER, KeyCode.ENTER, KeyCode.ESCAPE)
                .forEach(key -> strike(dialog, key)));
    eventually(() -> assertThat(results).containsExactly("OK_DONE"));
  }
}
