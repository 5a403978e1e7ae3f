package org.sightline.window.block;

import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

/** A text field that hands over what was typed on Enter or when the focus leaves. */
public final class TypedField extends TextField {
  private final Consumer<String> take;
  private String settled = "";

  /** Whatever {@code take} does not put shown with {@link #show} is dropped. */
  public TypedField(String id, String name, Consumer<String> take) {
    this.take = take;
    setId(id);
    setAccessibleText(name);
    setOnAction(
        event -> {
          commit();
          selectAll();
        });
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            setText(settled);
          }
        });
    focusedProperty()
        .addListener(
            (value, before, focused) -> {
              if (!focused) {
                commit();
              }
            });
  }

  /** Shows the setting's value. Typing under way survives unless the value itself has changed. */
  public void show(String text) {
    // A text field drops control characters, and what it drops must not count as typing.
    String shown = text.replaceAll("\\p{Cntrl}", " ");
    if (!shown.equals(settled)) {
      settled = shown;
      setText(shown);
    }
  }

  public boolean isTyping() {
    return !getText().equals(settled);
  }

  public void commit() {
    if (isTyping()) {
      String typed = getText();
      setText(settled);
      take.accept(typed);
    }
  }
}
