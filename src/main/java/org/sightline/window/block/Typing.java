package org.sightline.window.block;

import java.util.function.Consumer;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;

/** Tells what is being typed in a box from what the box was given to show, and hands it over. */
final class Typing {
  private final TextInputControl box;
  private final Consumer<String> take;

  /** What the box held before any typing. */
  private String settled = "";

  private boolean handingOver;

  /** {@code take} is given what was typed when the focus leaves the box. */
  Typing(TextInputControl box, Consumer<String> take) {
    this.box = box;
    this.take = take;
    box.focusedProperty()
        .addListener(
            (value, before, focused) -> {
              if (!focused) {
                commit();
              }
            });
  }

  /** Shows a value. Typing under way survives unless the value itself has changed. */
  void show(String text) {
    // A box drops control characters, and what it drops must not count as typing.
    String shown =
        box instanceof TextArea
            ? text.replaceAll("[\\p{Cntrl}&&[^\n\t]]", "")
            : text.replaceAll("\\p{Cntrl}", " ");
    if (!shown.equals(settled)) {
      settled = shown;
      drop();
    }
  }

  boolean isUnderWay() {
    return !box.getText().equals(settled);
  }

  /** Hands over what was typed. If no new value is shown in return, the old value comes back. */
  void commit() {
    if (isUnderWay() && !handingOver) {
      handingOver = true;
      try {
        take.accept(box.getText());
      } finally {
        handingOver = false;
      }
      drop();
    }
  }

  void drop() {
    if (isUnderWay()) {
      box.setText(settled);
    }
  }
}
