package org.sightline.app.canvas;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Viewport;
import org.sightline.world.Settings;

/** Explains the layers on show; each entry is a switch for its layer. */
public final class Legend extends FlowPane {
  private static final double SIDE = 16;

  private final MapCanvas map;

  public Legend(MapCanvas map) {
    this.map = map;
    setId("legend");
    map.legend().addListener((value, before, now) -> rebuild());
    map.themeProperty().addListener((value, before, now) -> rebuild());
  }

  private void rebuild() {
    getChildren().setAll(map.legend().getValue().stream().map(this::entry).toList());
  }

  private ToggleButton entry(Layer layer) {
    ToggleButton entry =
        new ToggleButton(layer.label(), layer.glyph() == Layer.Glyph.NONE ? null : sample(layer));
    entry.setId("layer-" + Settings.spelling(layer));
    entry.setTooltip(new Tooltip("Click to show or hide"));
    entry.setSelected(!map.hiddenLayers().contains(layer));
    entry.setOnAction(
        event -> {
          if (entry.isSelected()) {
            map.hiddenLayers().remove(layer);
          } else {
            map.hiddenLayers().add(layer);
          }
        });
    return entry;
  }

  private Canvas sample(Layer layer) {
    Box frame = new Box(0, 0, SIDE, SIDE);
    Role role = layer.sample();
    Point left = new Point(0, SIDE / 2);
    Point right = new Point(SIDE, SIDE / 2);
    List<Mark> marks = new ArrayList<>();
    switch (layer.glyph()) {
      case SQUARE -> {
        marks.add(new Mark.Area(Role.GROUND, frame.grown(-1.5).corners()));
        marks.add(new Mark.Area(role, frame.grown(-1.5).corners()));
        if (layer == Layer.OPEN) {
          marks.add(new Mark.Area(Role.OPEN_BORDER, frame.grown(-1.5).corners()));
        }
      }
      case RING -> marks.add(new Mark.Disc(role, frame.centre(), SIDE / 2 - 2));
      case LINE, ARROW, NONE -> marks.add(new Mark.Polyline(role, List.of(left, right)));
    }
    if (layer.glyph() == Layer.Glyph.ARROW) {
      marks.add(new Mark.Polyline(role, List.of(left.plus(5, -4), left, left.plus(5, 4))));
    }
    Canvas canvas = new Canvas(SIDE, SIDE);
    new CanvasPainter(canvas).paint(marks, new Viewport(frame, 1), map.themeProperty().get());
    return canvas;
  }
}
