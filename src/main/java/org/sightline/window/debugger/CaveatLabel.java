package org.sightline.window.debugger;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import org.sightline.simulation.Moment;
import org.sightline.topic.Topics;

/** The strip above the map that warns when a search may miss the cheapest path. */
public final class CaveatLabel extends Label {
  public CaveatLabel(ObservableValue<Moment> moment) {
    setId("caveat");
    setWrapText(true);
    setMouseTransparent(true);
    textProperty().bind(moment.map(Topics.ALL::caveat));
    visibleProperty().bind(textProperty().isNotEmpty());
    managedProperty().bind(visibleProperty());
    setMaxWidth(Double.MAX_VALUE);
  }
}
