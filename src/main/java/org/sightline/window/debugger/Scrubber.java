package org.sightline.window.debugger;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sightline.session.Stepping;
import org.sightline.session.debugger.ScrubberRange;

/** A slider over the frames of the run or the steps of one frame, with its place written out. */
final class Scrubber extends HBox {
  private final Stepping stepping;
  private final Label place = new Label();
  private final Label otherPlace = new Label();
  private final Slider slider = new Slider();
  private boolean following;

  Scrubber(Stepping stepping) {
    this.stepping = stepping;
    getStyleClass().add("scrubber");
    place.setId("place");
    otherPlace.setId("other-place");
    slider.setId("scrubber");
    slider.setBlockIncrement(1);
    slider.setPrefWidth(0);
    slider.getStyleClass().add(Styles.SMALL);
    slider
        .valueProperty()
        .addListener(
            (value, before, now) -> {
              if (!following) {
                stepping.scrubTo((int) Math.round(now.doubleValue()));
              }
            });
    setHgrow(slider, Priority.ALWAYS);
    VBox places = new VBox(place, otherPlace);
    places.setId("places");
    getChildren().addAll(slider, places);
  }

  void refresh() {
    ScrubberRange range = stepping.range();
    following = true;
    slider.setMin(range.first());
    slider.setMax(Math.max(range.last(), range.first() + 1));
    if (!slider.isValueChanging()) {
      slider.setValue(range.value());
    }
    following = false;
    slider.setAccessibleText(range.unit());
    slider.setDisable(range.last() <= range.first());
    place.setText(range.text());
    otherPlace.setText(stepping.otherPlace());
  }
}
