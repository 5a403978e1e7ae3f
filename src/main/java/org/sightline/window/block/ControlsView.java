package org.sightline.window.block;

import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;

/** A row of controls, which wraps if it must, or a stack of them. */
final class ControlsView implements View<Block> {
  private final Pane pane;
  private final ViewList<Control> controls;

  ControlsView(Block.Controls first, Surround surround) {
    pane = first.stacked() ? new VBox() : new FlowPane();
    controls = ControlViews.in(pane, surround);
    pane.getStyleClass().add(first.stacked() ? "block-stack" : "block-controls");
    pane.setMinHeight(Region.USE_PREF_SIZE);
  }

  @Override
  public Node node() {
    return pane;
  }

  @Override
  public void show(Block block) {
    controls.show(((Block.Controls) block).controls());
  }
}
