package org.sightline.window.block;

import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;

/**
 * A box of several lines that hands over its text when the typing pauses or the focus leaves. Enter
 * cannot hand the text over, and a menu's command does not take the focus.
 */
public final class TypedArea extends TextArea {
  private final PauseTransition pause = new PauseTransition(Duration.millis(500));
  private final Consumer<String> take;

  /** The text that was last shown or handed over. */
  private String settled = "";

  /** The value that was last given to {@link #show}. */
  private String value = "";

  public TypedArea(String id, String name, Consumer<String> take) {
    this.take = take;
    setId(id);
    setAccessibleText(name);
    setWrapText(true);
    pause.setOnFinished(event -> commit());
    textProperty().addListener((text, before, now) -> pause.playFromStart());
    focusedProperty().addListener((focus, before, now) -> commit());
    addEventFilter(KeyEvent.KEY_PRESSED, this::leaveOnTab);
  }

  /** A text area types Tab, and moves the focus only for Ctrl+Tab. */
  private void leaveOnTab(KeyEvent key) {
    if (key.getCode() == KeyCode.TAB && !key.isControlDown()) {
      key.consume();
      fireEvent(
          new KeyEvent(
              KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, key.isShiftDown(), true, false, false));
    }
  }

  private void commit() {
    pause.stop();
    if (!getText().equals(settled)) {
      settled = getText();
      take.accept(settled);
    }
  }

  /** Shows a value that has changed, unless the user is typing. Refused text stays in the box. */
  public void show(String text) {
    if (!text.equals(value) && !isFocused()) {
      setText(text);
      // The box drops control characters, and what it drops must not count as typing.
      settled = getText();
    }
    value = text;
  }
}
