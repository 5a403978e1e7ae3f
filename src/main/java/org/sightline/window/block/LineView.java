package org.sightline.window.block;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import org.sightline.session.block.Block;

/** A line of text that can be pressed. */
final class LineView extends Hyperlink implements View<Block> {
  static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

  private final Surround surround;
  private boolean current;

  LineView(Surround surround) {
    this.surround = surround;
    getStyleClass().add("block-line");
    setMnemonicParsing(false);
    setWrapText(true);
    setMinHeight(USE_PREF_SIZE);
    setMaxWidth(Double.MAX_VALUE);
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Block block) {
    Block.Line line = (Block.Line) block;
    current = line.current();
    setText(line.text());
    setOnAction(event -> surround.perform(line.press()));
    pseudoClassStateChanged(CURRENT, current);
    View.stress(this, line.tone());
  }

  @Override
  public Optional<Node> current() {
    return current ? Optional.of(this) : Optional.empty();
  }
}
