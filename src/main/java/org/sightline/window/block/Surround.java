package org.sightline.window.block;

import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.scene.Theme;
import org.sightline.session.observe.Variable;

/**
 * What the blocks of one panel share in the window.
 *
 * @param hovered the cell or node under the pointer, here or on the map
 * @param refresh describes the panel again, as is needed after one of its controls has been used
 */
public record Surround(
    Variable<@Nullable Place> hovered, ObservableValue<Theme> theme, Runnable refresh) {
  void perform(Runnable action) {
    action.run();
    refresh.run();
  }

  /** Lights a place on the map while the pointer is on a node. */
  void pointAt(Node node, Supplier<@Nullable Place> place) {
    node.setOnMouseEntered(event -> hovered.set(place.get()));
    node.setOnMouseExited(event -> hovered.set(null));
  }
}
