package org.sightline.window.shell;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/**
 * Gives controls tooltips. A tooltip is a window with a scene of its own, so each is made when the
 * pointer first comes.
 */
public final class Tips {
  private static final Duration DELAY = Duration.millis(350);

  private Tips() {}

  public static void give(Control control, String text) {
    give(control, new SimpleStringProperty(text));
  }

  public static void give(Control control, ObservableValue<String> text) {
    control.accessibleHelpProperty().bind(text);
    control.addEventFilter(
        MouseEvent.MOUSE_ENTERED,
        event -> {
          if (control.getTooltip() == null) {
            Tooltip tip = new Tooltip();
            tip.textProperty().bind(control.accessibleHelpProperty());
            tip.setShowDelay(DELAY);
            control.setTooltip(tip);
          }
        });
  }
}
