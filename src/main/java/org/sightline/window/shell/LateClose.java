package org.sightline.window.shell;

import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.scene.input.InputEvent;
import javafx.stage.Window;

/**
 * Closes a window only after the event that asked for it has been handled.
 *
 * <p>While a text field has the focus, JavaFX 21 on GTK sends keys through the input method, and on
 * that route nothing keeps the native window alive. A key that closes the window frees it, and
 * {@code process_key} then reads the freed memory, which can crash the JVM.
 */
public final class LateClose {
  private final Dialog<?> dialog;
  private boolean requested;
  private boolean due;

  private LateClose(Dialog<?> dialog) {
    this.dialog = dialog;
  }

  /** Closes a window that is not a dialog. */
  public static void close(Window window) {
    Platform.runLater(window::hide);
  }

  /** Delays every way of closing a dialog: its buttons, Enter, Esc and Space. */
  static void install(Dialog<?> dialog) {
    LateClose late = new LateClose(dialog);
    dialog.addEventHandler(DialogEvent.DIALOG_CLOSE_REQUEST, late::postpone);
    dialog.getDialogPane().getScene().getWindow().addEventFilter(InputEvent.ANY, late::holdBack);
  }

  private void postpone(DialogEvent request) {
    if (due) {
      return;
    }
    request.consume();
    if (!requested) {
      requested = true;
      Platform.runLater(this::closeNow);
    }
  }

  /** Keys that are already queued, such as an Esc after Enter, must not change the result. */
  private void holdBack(Event input) {
    if (requested) {
      input.consume();
    }
  }

  private void closeNow() {
    due = true;
    dialog.close();
    due = false;
    requested = false;
  }
}
