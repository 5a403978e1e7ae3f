package org.sightline.window.shell;

import java.util.Locale;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** A dialog's labelled fields, some of which apply only to some kinds of thing. */
public final class FormGrid<K> extends GridPane {
  private final String prefix;
  private final ObservableValue<K> kind;

  /** Each field's id is the prefix and its name, as in "export-map-only". */
  public FormGrid(String prefix, ObservableValue<K> kind) {
    super(10, 8);
    this.prefix = prefix;
    this.kind = kind;
    setPadding(new Insets(14));
  }

  public void row(String name, Region field, Predicate<K> applies) {
    Label label = new Label(name);
    field.setId(prefix + "-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
    field.setAccessibleText(name);
    field.disableProperty().bind(kind.map(now -> !applies.test(now)));
    label.disableProperty().bind(field.disableProperty());
    addRow(getRowCount(), label, field);
  }
}
