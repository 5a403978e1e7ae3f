package org.sightline.window.block;

import javafx.scene.Node;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.session.block.Block;

/** A paragraph, which wraps and is never cut short. */
final class TextView extends Label implements View<Block> {
  private @Nullable Place place;

  TextView(Surround surround) {
    getStyleClass().add("block-text");
    setWrapText(true);
    setMinHeight(USE_PREF_SIZE);
    visibleProperty().bind(textProperty().isNotEmpty());
    managedProperty().bind(visibleProperty());
    surround.pointAt(this, () -> place);
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Block block) {
    Block.Text text = (Block.Text) block;
    place = text.place();
    setId(text.id());
    setText(text.text());
    View.stress(this, text.tone());
  }
}
