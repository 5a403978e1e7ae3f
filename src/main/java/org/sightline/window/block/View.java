package org.sightline.window.block;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.sightline.session.block.Tone;
import org.sightline.world.setting.Settings;

/**
 * The JavaFX node of one block or control. A view is kept while its block or control is described
 * again, so that the focus stays too.
 */
interface View<T> {
  Node node();

  void show(T described);

  /**
   * Draws the view again, after the pointer has moved to another cell or node, or the theme has
   * changed.
   */
  default void repaint() {}

  /** The part that is marked as current, which its panel keeps in view. */
  default Optional<Node> current() {
    return Optional.empty();
  }

  /** Sets the one pseudo-class of a node that stands for its tone. */
  static void stress(Node node, Tone tone) {
    for (Tone each : Tone.values()) {
      node.pseudoClassStateChanged(
          PseudoClass.getPseudoClass(Settings.spelling(each)), each == tone);
    }
  }
}
