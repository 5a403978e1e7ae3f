package org.sightline.app.debugger;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.function.IntConsumer;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A slider over the frames of the run or the steps of one frame, with its place written out. */
final class Scrubber extends HBox {
  private final String unit;
  private final Label place = new Label();
  private final Slider slider = new Slider();
  private boolean following;

  Scrubber(String unit, IntConsumer seek) {
    this.unit = unit;
    getStyleClass().add("scrubber");
    place.setId(unit + "-place");
    place.setMinWidth(Lanes.GUTTER);
    place.setPrefWidth(Lanes.GUTTER);
    slider.setId(unit + "-scrubber");
    slider.setAccessibleText(unit);
    slider.setBlockIncrement(1);
    slider.getStyleClass().add(Styles.SMALL);
    slider
        .valueProperty()
        .addListener(
            (value, before, now) -> {
              if (!following) {
                seek.accept((int) Math.round(now.doubleValue()));
              }
            });
    setHgrow(slider, Priority.ALWAYS);
    getChildren().addAll(place, slider);
  }

  /**
   * Shows a place from {@code first} to {@code last}; {@code more} if the last is not yet known.
   */
  void show(int value, int first, int last, boolean more) {
    following = true;
    slider.setMin(first);
    slider.setMax(Math.max(last, first + 1));
    if (!slider.isValueChanging()) {
      slider.setValue(value);
    }
    following = false;
    slider.setDisable(last <= first);
    place.setText(
        last < first
            ? "no steps"
            : String.format(Locale.ROOT, "%s %d / %d%s", unit, value, last, more ? "+" : ""));
  }
}
