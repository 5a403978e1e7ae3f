package org.sightline.window.block;

import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

/** A text field that hands over what was typed on Enter or when the focus leaves. */
public final class TypedField extends TextField {
  final Typing typing;

  /** What was typed is dropped, unless {@code take} accepts it by calling {@link #show}. */
  public TypedField(String id, String name, Consumer<String> take) {
    typing = new Typing(this, take);
    setId(id);
    setAccessibleText(name);
    setOnAction(
        event -> {
          typing.commit();
          selectAll();
        });
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            typing.drop();
          }
        });
  }

  /** Shows a value. Typing under way survives unless the value itself has changed. */
  public void show(String text) {
    typing.show(text);
  }
}
