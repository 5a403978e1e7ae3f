package org.sightline.window.block;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.sightline.session.block.Block;
import org.sightline.session.block.Diagram;
import org.sightline.session.block.Form;
import org.sightline.session.block.Table;

/** Draws a list of blocks, one under another. */
public final class BlocksView extends VBox {
  private final Surround surround;
  private final ViewList<Block> blocks = new ViewList<>(this, BlocksView::identity, this::viewOf);

  public BlocksView(Surround surround) {
    this.surround = surround;
    getStyleClass().add("block-list");
  }

  public void show(List<Block> all) {
    blocks.show(all);
  }

  /**
   * Draws again what depends on the pointer or the theme. Call this when the pointer has moved to
   * another cell or node, or the theme has changed.
   */
  public void repaint() {
    blocks.views().forEach(View::repaint);
  }

  /** The line or row that is marked as current. */
  Optional<Node> current() {
    return blocks.views().stream().flatMap(view -> view.current().stream()).findFirst();
  }

  private static Object identity(Block block) {
    if (block instanceof Block.Controls row) {
      return List.of(row.id(), row.stacked());
    }
    if (block instanceof Form form) {
      return form.identity();
    }
    return block instanceof Table table ? List.of(table.id(), table.columns()) : block.getClass();
  }

  private View<Block> viewOf(Block block) {
    return block.accept(
        new Block.Drawer<>() {
          @Override
          public View<Block> text(Block.Text text) {
            return new TextView(surround);
          }

          @Override
          public View<Block> line(Block.Line line) {
            return new LineView(surround);
          }

          @Override
          public View<Block> controls(Block.Controls row) {
            return new ControlsView(row, surround);
          }

          @Override
          public View<Block> markdown(Block.Markdown markdown) {
            return new MarkdownView();
          }

          @Override
          public View<Block> scrolling(Block.Scrolling part) {
            return new ScrollingView(surround);
          }

          @Override
          public View<Block> table(Table table) {
            return table.isLong()
                ? new LongTableView(table, surround)
                : new ShortTableView(surround);
          }

          @Override
          public View<Block> diagram(Diagram diagram) {
            return new DiagramView(surround);
          }

          @Override
          public View<Block> form(Form form) {
            Form.Guide guide = form.guide();
            return guide == null
                ? new FormView(surround, () -> {})
                : new GuidedFormView(guide, surround);
          }
        });
  }
}
