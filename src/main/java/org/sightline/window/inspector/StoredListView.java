package org.sightline.window.inspector;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.session.document.Selection;
import org.sightline.topic.search.OpenListDiagram;
import org.sightline.window.canvas.CanvasPainter;

/** Draws the open list as it lies in memory, tied to the map by hover like the table. */
final class StoredListView extends Region {
  private final Selection selection;
  private final ObservableValue<Theme> theme;
  private final Canvas canvas = new Canvas();
  private final CanvasPainter painter = new CanvasPainter(canvas);
  private @Nullable OpenListView list;
  private @Nullable OpenListDiagram diagram;
  private int first;

  StoredListView(Selection selection, ObservableValue<Theme> theme) {
    this.selection = selection;
    this.theme = theme;
    setId("stored-list");
    setMinHeight(OpenListDiagram.HEIGHT);
    canvas.setManaged(false);
    getChildren().add(canvas);
    selection.hovered().listen((before, now) -> setNeedsLayout(true));
    theme.addListener((value, before, now) -> setNeedsLayout(true));
    setOnMouseMoved(
        mouse ->
            selection
                .hovered()
                .set(
                    slotAt(mouse)
                        .map(slot -> requireNonNull(list).stored().get(slot).place())
                        .orElse(null)));
    setOnMouseExited(mouse -> selection.hovered().set(null));
    setOnMouseClicked(
        mouse -> {
          if (diagram != null) {
            first = diagram.firstAfterClick(new Point(mouse.getX(), mouse.getY()));
            setNeedsLayout(true);
          }
        });
  }

  void show(@Nullable OpenListView shown) {
    if (shown == null
        || list == null
        || shown.kind() != list.kind()
        || first >= shown.stored().size()) {
      first = 0;
    }
    list = shown;
    diagram = null;
    setNeedsLayout(true);
  }

  private Optional<Integer> slotAt(MouseEvent mouse) {
    return diagram == null
        ? Optional.empty()
        : diagram.slotAt(new Point(mouse.getX(), mouse.getY()));
  }

  @Override
  protected void layoutChildren() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    diagram =
        list == null
            ? null
            : new OpenListDiagram(list, first, getWidth(), selection.hovered().get());
    painter.paint(
        diagram == null ? List.of() : diagram.marks(),
        new Viewport(new Box(0, 0, getWidth(), getHeight()), 1),
        theme.getValue());
  }
}
