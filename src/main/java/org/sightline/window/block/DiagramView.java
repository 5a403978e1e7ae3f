package org.sightline.window.block;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.session.block.Block;
import org.sightline.session.block.Diagram;
import org.sightline.window.canvas.CanvasPainter;

/** A diagram on a canvas as wide as its panel. */
final class DiagramView extends Region implements View<Block> {
  private final Surround surround;
  private final Canvas canvas = new Canvas();
  private final CanvasPainter painter = new CanvasPainter(canvas);
  private Diagram diagram = new Diagram("", "", 0, frame -> List.of());

  DiagramView(Surround surround) {
    this.surround = surround;
    canvas.setManaged(false);
    getChildren().add(canvas);
    setOnMouseMoved(
        mouse ->
            surround
                .hovered()
                .set(diagram.pointing().placeAt(frame(), pointOf(mouse)).orElse(null)));
    setOnMouseExited(mouse -> surround.hovered().set(null));
    setOnMouseClicked(
        mouse -> surround.perform(() -> diagram.pointing().click(frame(), pointOf(mouse))));
  }

  private static Point pointOf(MouseEvent mouse) {
    return new Point(mouse.getX(), mouse.getY());
  }

  private Box frame() {
    return new Box(0, 0, getWidth(), getHeight());
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Block block) {
    diagram = (Diagram) block;
    setId(diagram.id());
    setAccessibleText(diagram.name());
    setMinHeight(diagram.height());
    repaint();
  }

  @Override
  public void repaint() {
    setNeedsLayout(true);
  }

  @Override
  protected void layoutChildren() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    painter.paint(
        diagram.marks().apply(frame()),
        diagram.viewport().apply(frame()),
        surround.theme().getValue());
  }
}
