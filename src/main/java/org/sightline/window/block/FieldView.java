package org.sightline.window.block;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.sightline.session.block.Control;
import org.sightline.world.setting.Settings;

/** A box to type in, which hands over what was typed on Enter or when the focus leaves. */
final class FieldView implements View<Control> {
  private final Surround surround;
  private final TextInputControl box;
  private Control.Field field;

  /** What the box held before any typing. */
  private String settled = "";

  FieldView(Control.Field first, Surround surround) {
    this.surround = surround;
    field = first;
    box = first.size().hasSeveralLines() ? area() : line();
    if (first.size() == Control.Field.Size.DOCUMENT) {
      Platform.runLater(box::requestFocus);
    }
    box.setId(first.id());
    box.setAccessibleText(first.label());
    box.getStyleClass().add(Settings.spelling(first.size()));
    HBox.setHgrow(
        box, first.size() == Control.Field.Size.NUMBER ? Priority.NEVER : Priority.ALWAYS);
    box.textProperty()
        .addListener(
            (value, before, now) -> {
              if (box.isFocused()) {
                field.typing().accept(now);
              }
            });
    box.focusedProperty()
        .addListener(
            (value, before, focused) -> {
              if (!focused) {
                commit();
              }
            });
  }

  private static TextArea area() {
    TextArea area = new TextArea();
    area.setWrapText(true);
    return area;
  }

  private TextField line() {
    TextField line = new TextField();
    line.setOnAction(
        event -> {
          commit();
          line.selectAll();
        });
    line.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            line.setText(settled);
          }
        });
    return line;
  }

  @Override
  public Node node() {
    return box;
  }

  @Override
  public void show(Control control) {
    field = (Control.Field) control;
    box.setPromptText(field.example());
    // A box drops control characters, and what it drops must not count as typing.
    String shown =
        field
            .text()
            .replaceAll(
                box instanceof TextArea ? "[\\p{Cntrl}&&[^\n\t]]" : "\\p{Cntrl}",
                box instanceof TextArea ? "" : " ");
    if (!shown.equals(settled)) {
      settled = shown;
      if (!shown.equals(box.getText())) {
        box.setText(shown);
      }
    }
  }

  /** Text that is refused is dropped, since the field then shows what it did before. */
  private void commit() {
    String typed = box.getText();
    if (!typed.equals(settled)) {
      surround.perform(() -> field.take().accept(typed));
      box.setText(settled);
    }
  }
}
