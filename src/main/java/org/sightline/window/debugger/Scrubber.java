package org.sightline.window.debugger;

import atlantafx.base.theme.Styles;
import java.util.function.IntConsumer;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.sightline.session.debugger.ScrubberRange;

/** A slider over the frames of the run or the steps of one frame, with its place written out. */
final class Scrubber extends HBox {

  private final Label place = new Label();
  private final Slider slider = new Slider();
  private boolean following;

  Scrubber(String unit, IntConsumer seek) {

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

  void show(ScrubberRange range) {
    following = true;
    slider.setMin(range.first());
    slider.setMax(Math.max(range.last(), range.first() + 1));
    if (!slider.isValueChanging()) {
      slider.setValue(range.value());
    }
    following = false;
    slider.setDisable(range.last() <= range.first());
    place.setText(range.text());
  }
}
