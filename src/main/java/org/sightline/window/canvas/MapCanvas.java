package org.sightline.window.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Mark;
import org.sightline.scene.Sketch;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.scene.overlay.LayerSample;
import org.sightline.session.view.MapInput;
import org.sightline.session.view.MapPicture;
import org.sightline.session.view.MapView;
import org.sightline.session.view.PointerShape;
import org.sightline.world.Scenario;

/**
 * The map on screen. It paints the session's picture at most once a pulse, and forwards the mouse.
 */
public final class MapCanvas extends Region {
  private static final double WHEEL_NOTCH = 40;
  private static final double ZOOM_A_NOTCH = 1.2;
  private static final Map<MouseButton, MapInput.Button> BUTTONS =
      Map.of(
          MouseButton.PRIMARY, MapInput.Button.PRIMARY,
          MouseButton.SECONDARY, MapInput.Button.SECONDARY,
          MouseButton.MIDDLE, MapInput.Button.MIDDLE);

  private final MapView view;
  private final MapPicture picture;
  private final List<Canvas> canvases = new ArrayList<>();
  private final List<CanvasPainter> painters = new ArrayList<>();
  private final ObjectProperty<Map<Layer, List<Mark>>> legend =
      new SimpleObjectProperty<>(Map.of());
  private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);

  public MapCanvas(MapView view, MapPicture picture, MapInput input) {
    this.view = view;
    this.picture = picture;
    setId("map");
    setAccessibleText("Map");
    setFocusTraversable(true);
    setMinSize(120, 120);
    for (int pane = 0; pane < Scenario.MOST_COMPARED; pane++) {
      Canvas canvas = new Canvas();
      canvas.setManaged(false);
      canvases.add(canvas);
      painters.add(new CanvasPainter(canvas));
    }
    getChildren().addAll(canvases);
    theme.addListener((value, before, now) -> redraw());
    view.outdated().onChange(this::redraw);
    input.shape().listen((before, now) -> setCursor(cursorFor(now)));
    forwardMouse(input);
  }

  public Viewport viewport() {
    return view.camera().viewport();
  }

  /** The layers of the picture shown, each with the marks of its sample. */
  public ObservableValue<Map<Layer, List<Mark>>> legend() {
    return legend;
  }

  public ObjectProperty<Theme> themeProperty() {
    return theme;
  }

  public MapView view() {
    return view;
  }

  private void redraw() {
    setNeedsLayout(true);
    Platform.requestNextPulse();
  }

  @Override
  protected void layoutChildren() {
    List<MapPicture.Pane> panes = picture.draw(getWidth(), getHeight());
    for (int index = 0; index < canvases.size(); index++) {
      Canvas canvas = canvases.get(index);
      canvas.setVisible(index < panes.size());
      if (index < panes.size()) {
        Box box = panes.get(index).box();
        Sketch sketch = panes.get(index).sketch();
        canvas.setWidth(box.width());
        canvas.setHeight(box.height());
        canvas.relocate(box.left(), box.top());
        painters.get(index).paint(sketch.marks(), panes.get(index).viewport(), theme.get());
      }
    }
    Map<Layer, List<Mark>> layers =
        LayerSample.legend(panes.stream().map(MapPicture.Pane::sketch).toList());
    if (!layers.equals(legend.get())) {
      Platform.runLater(() -> legend.set(layers));
    }
  }

  private void forwardMouse(MapInput input) {
    setOnMousePressed(
        event -> {
          requestFocus();
          buttonOf(event).ifPresent(button -> input.press(button, mouse(event)));
        });
    setOnMouseDragged(event -> input.drag(mouse(event)));
    setOnMouseReleased(
        event -> buttonOf(event).ifPresent(button -> input.release(button, mouse(event))));
    setOnMouseMoved(event -> input.move(mouse(event)));
    setOnMouseExited(event -> input.leave());
    setOnScroll(
        event -> {
          // A finger on a screen sends scroll events too, beside the mouse events that draw or pan.
          if (!event.isDirect()) {
            input.zoom(
                Math.pow(ZOOM_A_NOTCH, event.getDeltaY() / WHEEL_NOTCH),
                new Point(event.getX(), event.getY()));
          }
        });
    setOnZoom(event -> input.zoom(event.getZoomFactor(), new Point(event.getX(), event.getY())));
  }

  private static Optional<MapInput.Button> buttonOf(MouseEvent event) {
    return Optional.ofNullable(BUTTONS.get(event.getButton()));
  }

  private static MapInput.Mouse mouse(MouseEvent event) {
    return new MapInput.Mouse(
        new Point(event.getX(), event.getY()), event.isShiftDown(), event.getClickCount());
  }

  private static Cursor cursorFor(PointerShape shape) {
    return switch (shape) {
      case ARROW -> Cursor.DEFAULT;
      case CROSSHAIR -> Cursor.CROSSHAIR;
      case HAND -> Cursor.HAND;
      case MOVE -> Cursor.MOVE;
    };
  }
}
