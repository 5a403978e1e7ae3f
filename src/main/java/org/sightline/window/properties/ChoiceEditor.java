package org.sightline.window.properties;

import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.ChoiceBox;
import org.jspecify.annotations.Nullable;
import org.sightline.session.properties.FormField;
import org.sightline.session.properties.SettingChoice;
import org.sightline.session.properties.SettingsEditor;

/** The editor for a setting that holds one of a few values. */
final class ChoiceEditor {

  private final SettingsEditor form;
  private final FormField field;
  private final ChoiceBox<SettingChoice> box = new ChoiceBox<>();
  private boolean filling;

  ChoiceEditor(SettingsEditor form, FormField field) {
    this.form = form;
    this.field = field;
    Controls.named(box, field).valueProperty().addListener((value, before, now) -> chosen(now));
  }

  Row.Control control() {
    return new Row.Control(box, this::show);
  }

  private void chosen(@Nullable SettingChoice choice) {
    if (!filling && choice != null) {
      form.change(field, choice::value);
      // Puts back a refused value, once the box has finished with its own change.
      Platform.runLater(() -> show(form.valueOf(field)));
    }
  }

  private void show(@Nullable Object value) {

    List<SettingChoice> choices = SettingChoice.offered(field, form.scenario());
    filling = true;
    if (!choices.equals(box.getItems())) {
      box.getItems().setAll(choices);
    }
    choices.stream().filter(choice -> choice.is(value)).findFirst().ifPresent(box::setValue);
    filling = false;
  }
}
