package org.sightline.window.block;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.sightline.geometry.Box;
import org.sightline.scene.Theme;
import org.sightline.session.Session;
import org.sightline.session.block.Control;
import org.sightline.session.observe.Observable;
import org.sightline.session.view.DiagramPane;

/**
 * The controls that lie over the map's diagram, each in the place that the diagram has left for it.
 */
public final class PlacedControls extends Pane {
  public PlacedControls(Session session, ObservableValue<Theme> theme) {
    setId("diagram-controls");
    setPickOnBounds(false);
    ViewList<Control> controls =
        ControlViews.in(this, new Surround(session.selection().hovered(), theme, () -> {}));
    Observable<List<DiagramPane.Placed>> placed = session.picture().controls();
    // The picture is drawn during a layout pass, in which no node may be added.
    placed.onChange(() -> Platform.runLater(() -> show(controls, placed.get())));
  }

  /** If the control with the focus goes or is disabled, the first control takes the focus. */
  private void show(ViewList<Control> controls, List<DiagramPane.Placed> placed) {
    boolean hadFocus = isFocusWithin();
    controls.show(placed.stream().map(DiagramPane.Placed::control).toList());
    for (int i = 0; i < placed.size(); i++) {
      Box box = placed.get(i).box();
      Region control = (Region) controls.views().get(i).node();
      control.setMinSize(box.width(), box.height());
      control.setPrefSize(box.width(), box.height());
      control.relocate(box.left(), box.top());
    }
    if (hadFocus
        && getChildren().stream().noneMatch(node -> node.isFocused() && !node.isDisabled())) {
      getChildren().stream().findFirst().ifPresent(Node::requestFocus);
    }
  }
}
