package org.sightline.window.editor;

import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.control.ToggleButton;

/** Toggle buttons of which exactly one is always down. */
final class ToggleRow {
  private ToggleRow() {}

  /** A button that is down while the value is its own. Its action should make that so. */
  static <T> ToggleButton button(String text, ObservableValue<T> chosen, T own) {
    ToggleButton button =
        new ToggleButton(text) {
          @Override
          public void fire() {
            // An ordinary toggle would come up when it is clicked a second time.
            fireEvent(new ActionEvent());
          }
        };
    button.setSelected(own.equals(chosen.getValue()));
    chosen.addListener((value, before, now) -> button.setSelected(own.equals(now)));
    return button;
  }

  /** A button that makes the value its own. */
  static <T> ToggleButton setter(String text, ObjectProperty<T> chosen, T own) {
    ToggleButton button = button(text, chosen, own);
    button.setOnAction(event -> chosen.set(own));
    return button;
  }
}
