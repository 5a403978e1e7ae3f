package org.sightline.window.block;

import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.sightline.session.block.Control;
import org.sightline.world.setting.Settings;

/** A box to type in, of one line or of several. */
final class FieldView implements View<Control> {
  private final TextInputControl box;
  private final Typing typing;
  private Control.Field field;

  FieldView(Control.Field first, Surround surround) {
    field = first;
    Consumer<String> take = typed -> surround.perform(() -> field.take().accept(typed));
    if (first.size().hasSeveralLines()) {
      TextArea area = new TextArea();
      area.setId(first.id());
      area.setAccessibleText(first.label());
      area.setWrapText(true);
      box = area;
      typing = new Typing(area, take);
    } else {
      TypedField line = new TypedField(first.id(), first.label(), take);
      box = line;
      typing = line.typing;
    }
    if (first.size() == Control.Field.Size.DOCUMENT) {
      Platform.runLater(box::requestFocus);
    }
    box.getStyleClass().add(Settings.spelling(first.size()));
    HBox.setHgrow(
        box, first.size() == Control.Field.Size.NUMBER ? Priority.NEVER : Priority.ALWAYS);
    box.textProperty()
        .addListener(
            (value, before, now) -> {
              if (box.isFocused()) {
                field.typing().accept(typing.isUnderWay() ? now : field.text());
              }
            });
  }

  @Override
  public Node node() {
    return box;
  }

  @Override
  public void show(Control control) {
    field = (Control.Field) control;
    box.setPromptText(field.example());
    typing.show(field.text());
  }
}
