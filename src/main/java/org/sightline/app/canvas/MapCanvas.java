package org.sightline.app.canvas;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.app.document.Workspace;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Sketch;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.world.Scenario;

/** The map on screen. It redraws at most once a pulse, and hands the mouse to the tool in use. */
public final class MapCanvas extends Region {
  private static final double WHEEL_NOTCH = 40;
  private static final double ZOOM_A_NOTCH = 1.2;

  private final Workspace workspace;
  private final Canvas canvas = new Canvas();
  private final CanvasPainter painter = new CanvasPainter(canvas);
  private final Camera camera = new Camera();
  private final List<Consumer<Sketch>> overlays = new ArrayList<>();
  private final ObservableSet<Layer> hidden =
      FXCollections.observableSet(EnumSet.noneOf(Layer.class));
  private final ObjectProperty<Set<Layer>> legend = new SimpleObjectProperty<>(Set.of());
  private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
  private PointerHandler handler = new PointerHandler() {};
  private MouseButton held = MouseButton.NONE;
  private @Nullable Point2D panningFrom;

  public MapCanvas(Workspace workspace) {
    this.workspace = workspace;
    setId("map");
    setAccessibleText("Map");
    setFocusTraversable(true);
    setMinSize(120, 120);
    canvas.setManaged(false);
    getChildren().add(canvas);
    InvalidationListener redraw = observable -> redraw();
    hidden.addListener(redraw);
    for (ObservableValue<?> shown :
        List.<ObservableValue<?>>of(
            theme,
            workspace.document().scenarioProperty(),
            workspace.selection().item(),
            workspace.selection().cell(),
            workspace.selection().hovered())) {
      shown.addListener((value, before, now) -> redraw());
    }
    workspace.document().loadsProperty().addListener((value, before, now) -> fit());
    workspace
        .document()
        .scenarioProperty()
        .map(scenario -> scenario.lab() != null)
        .addListener((value, before, now) -> fit());
    listenToMouse();
  }

  /** Adds something that draws on every picture, above those added before it. */
  public void addOverlay(Consumer<Sketch> overlay) {
    overlays.add(overlay);
  }

  public void setHandler(PointerHandler handler) {
    this.handler = handler;
  }

  public void redraw() {
    setNeedsLayout(true);
    Platform.requestNextPulse();
  }

  public ObservableSet<Layer> hiddenLayers() {
    return hidden;
  }

  /** The layers of the picture on show. */
  public ObservableValue<Set<Layer>> legend() {
    return legend;
  }

  public ObjectProperty<Theme> themeProperty() {
    return theme;
  }

  public Viewport viewport() {
    return camera.viewport();
  }

  public void fit() {
    camera.fit();
    redraw();
  }

  public void zoom(double factor) {
    camera.zoom(factor, getWidth() / 2, getHeight() / 2);
    redraw();
  }

  /** Pans, if need be, to bring a point into view; never while the mouse is at work. */
  public void reveal(Point point) {
    if (held == MouseButton.NONE) {
      camera.reveal(point);
      redraw();
    }
  }

  @Override
  protected void layoutChildren() {
    Scenario scenario = workspace.document().scenario();
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    camera.frame(scenario, getWidth(), getHeight());
    Sketch sketch = new Sketch(scenario, camera.viewport(), hidden);
    overlays.forEach(overlay -> overlay.accept(sketch));
    painter.paint(sketch.marks(), sketch.viewport(), theme.get());
    if (!sketch.legend().equals(legend.get())) {
      Platform.runLater(() -> legend.set(sketch.legend()));
    }
  }

  private void listenToMouse() {
    setOnMousePressed(this::pressed);
    setOnMouseDragged(this::dragged);
    setOnMouseReleased(this::released);
    setOnMouseMoved(event -> handler.move(hover(event)));
    setOnMouseExited(
        event -> {
          workspace.selection().hovered().set(null);
          handler.leave();
        });
    setOnScroll(
        event ->
            zoomAt(
                Math.pow(ZOOM_A_NOTCH, event.getDeltaY() / WHEEL_NOTCH),
                event.getX(),
                event.getY()));
    setOnZoom(event -> zoomAt(event.getZoomFactor(), event.getX(), event.getY()));
  }

  private void zoomAt(double factor, double x, double y) {
    camera.zoom(factor, x, y);
    redraw();
  }

  private void pressed(MouseEvent event) {
    requestFocus();
    if (held == MouseButton.NONE || held == event.getButton()) {
      held = event.getButton();
      boolean taken = held != MouseButton.MIDDLE && handler.press(hover(event));
      panningFrom = taken ? null : new Point2D(event.getX(), event.getY());
    }
  }

  private void dragged(MouseEvent event) {
    if (panningFrom == null) {
      handler.drag(hover(event));
    } else if (!event.isStillSincePress()) {
      camera.pan(event.getX() - panningFrom.getX(), event.getY() - panningFrom.getY());
      panningFrom = new Point2D(event.getX(), event.getY());
      redraw();
    }
  }

  private void released(MouseEvent event) {
    if (event.getButton() != held) {
      return;
    }
    if (panningFrom == null) {
      handler.release(hover(event));
    } else if (event.isStillSincePress() && held != MouseButton.MIDDLE) {
      handler.click(hover(event));
    }
    held = MouseButton.NONE;
  }

  private Pointer hover(MouseEvent event) {
    Scenario scenario = workspace.document().scenario();
    Point at = camera.toMap(event.getX(), event.getY());
    Cell cell = scenario.cellAt(at);
    workspace
        .selection()
        .hovered()
        .set(scenario.lab() == null && scenario.tiles().contains(cell.x(), cell.y()) ? cell : null);
    return new Pointer(
        at,
        cell,
        camera.viewport().scale(),
        held == MouseButton.SECONDARY,
        event.isShiftDown(),
        event.getClickCount());
  }
}
