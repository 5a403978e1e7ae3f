package org.sightline.app.debugger;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import org.sightline.simulation.Moment;

/** Says, before the run, what the watched tank's search gives up, and afterwards by how much. */
public final class CaveatLabel extends Label {
  public CaveatLabel(ObservableValue<Moment> moment) {
    setId("caveat");
    setWrapText(true);
    setMouseTransparent(true);
    textProperty().bind(moment.map(CaveatLabel::of));
    visibleProperty().bind(textProperty().isNotEmpty());
    managedProperty().bind(visibleProperty());
    setMaxWidth(Double.MAX_VALUE);
  }

  /** If the leader of a comparison has nothing to own up to, it names those that have. */
  private static String of(Moment moment) {
    List<String> unsure =
        moment.panes().stream()
            .filter(pane -> !pane.caveat().isEmpty())
            .map(pane -> pane.tank().orElseThrow().id())
            .toList();
    String all =
        unsure.isEmpty()
            ? ""
            : "May miss the cheapest path: "
                + String.join(", ", unsure)
                + ". Click a lane for the reason. ";
    return moment.caveat().isEmpty() ? all : moment.caveat();
  }
}
