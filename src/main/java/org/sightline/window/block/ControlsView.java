package org.sightline.window.block;

import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;

/** A row of controls, which wraps if it must. */
final class ControlsView extends FlowPane implements View<Block> {
  private final ViewList<Control> controls;

  ControlsView(Surround surround) {
    controls = ControlViews.in(this, surround);
    getStyleClass().add("block-controls");
    setMinHeight(USE_PREF_SIZE);
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Block block) {
    controls.show(((Block.Controls) block).controls());
  }
}
