package org.sightline.window.block;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sightline.session.block.Block;

/** Blocks in a pane that scrolls, and that keeps their current line or row in view. */
final class ScrollingView extends ScrollPane implements View<Block> {
  private final BlocksView blocks;

  ScrollingView(Surround surround) {
    blocks = new BlocksView(surround);
    setContent(blocks);
    setFitToWidth(true);
    setFitToHeight(true);
    setFocusTraversable(false);
    setPrefHeight(0);
    VBox.setVgrow(this, Priority.ALWAYS);
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Block block) {
    Block.Scrolling part = (Block.Scrolling) block;
    setId(part.id());
    setAccessibleText(part.name());
    blocks.show(part.blocks());
    if (blocks.current().isPresent()) {
      Platform.runLater(() -> blocks.current().ifPresent(this::reveal));
    }
  }

  @Override
  public void repaint() {
    blocks.repaint();
  }

  /** Scrolls as little as brings a node into view. */
  private void reveal(Node node) {
    // New rows have a place only once they have been styled and laid out.
    applyCss();
    layout();
    Bounds place = blocks.sceneToLocal(node.localToScene(node.getLayoutBounds()));
    double view = getViewportBounds().getHeight();
    double spare = blocks.getHeight() - view;
    if (spare > 0) {
      double top = Math.min(place.getMinY(), Math.max(getVvalue() * spare, place.getMaxY() - view));
      setVvalue(top / spare);
    }
  }
}
