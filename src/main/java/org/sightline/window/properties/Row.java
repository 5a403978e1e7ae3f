package org.sightline.window.properties;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.controlsfx.control.PropertySheet;
import org.controlsfx.property.editor.PropertyEditor;
import org.jspecify.annotations.Nullable;
import org.sightline.session.properties.FormField;
import org.sightline.session.properties.SettingsEditor;

/** A setting as the property sheet wants it: an item that is its own editor. */
final class Row implements PropertySheet.Item, PropertyEditor<@Nullable Object> {
  private static final String INDENT = "    ";

  private final SettingsEditor form;
  private final FormField field;
  private final Control control;

  /** What edits a setting, and how to make it show a value. */
  record Control(Node node, Consumer<@Nullable Object> show) {}

  Row(SettingsEditor form, FormField field) {
    this.form = form;
    this.field = field;
    control = Controls.of(form, field);
  }

  void refresh() {
    control.show().accept(getValue());
  }

  String summary() {
    return field.summary();
  }

  /** The sheet uses this only to pick an editor, and a row is its own. */
  @Override
  public Class<?> getType() {
    return Object.class;
  }

  @Override
  public String getCategory() {
    return "";
  }

  @Override
  public String getName() {
    return INDENT.repeat(field.indent()) + field.key().label();
  }

  @Override
  public String getDescription() {
    return form.helpFor(field);
  }

  @Override
  public @Nullable Object getValue() {
    return form.valueOf(field);
  }

  /** The sheet calls this only to fill an editor; changes go through the form, which may refuse. */
  @Override
  public void setValue(@Nullable Object value) {
    control.show().accept(value);
  }

  @Override
  public Optional<ObservableValue<?>> getObservableValue() {
    return Optional.empty();
  }

  @Override
  public Node getEditor() {
    return control.node();
  }
}
