package org.sightline.window.properties;

import java.util.function.Consumer;
import javafx.scene.layout.HBox;
import org.sightline.geometry.Point;
import org.sightline.session.properties.Numbers;
import org.sightline.session.properties.SettingsEditor;
import org.sightline.window.block.TypedField;

/** The x and y of a point, side by side. */
final class PointFields extends HBox {
  private final TypedField x;
  private final TypedField y;

  /** Kept whole, so that typing one coordinate does not round the other. */
  private Point shown = new Point(0, 0);

  PointFields(String id, String name, Consumer<SettingsEditor.Entry> change) {
    x =
        new TypedField(
            id + "-x",
            name + " x",
            typed -> change.accept(() -> new Point(Numbers.parse(typed, "px"), shown.y())));
    y =
        new TypedField(
            id + "-y",
            name + " y",
            typed -> change.accept(() -> new Point(shown.x(), Numbers.parse(typed, "px"))));
    x.getStyleClass().add("number");
    y.getStyleClass().add("number");
    setId(id);
    getStyleClass().addAll("line", "point");
    getChildren().addAll(Controls.muted("x"), x, Controls.muted("y"), y);
  }

  void show(Point point) {
    shown = point;
    x.show(Numbers.text(point.x()));
    y.show(Numbers.text(point.y()));
  }
}
