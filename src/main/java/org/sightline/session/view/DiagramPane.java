package org.sightline.session.view;

import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.session.block.Control;

/**
 * A side diagram as one session shows it, where it can be pointed at. It works in its own pixels.
 */
public interface DiagramPane {
  /** A control that the front end lays over the picture, so that a keyboard can reach it. */
  record Placed(Control control, Box box) {
    public Placed movedBy(Point offset) {
      return new Placed(
          control,
          Box.between(box.corners().get(0).plus(offset), box.corners().get(2).plus(offset)));
    }

    Placed enlarged(double times) {
      return new Placed(
          control,
          Box.enclosing(box.corners().stream().map(corner -> corner.times(times)).toList()));
    }
  }

  Sketch sketch(Box frame, double smallestType);

  /** The controls of the last sketch. */
  default List<Placed> controls() {
    return List.of();
  }

  default void move(Point at) {}

  default void click(Point at) {}

  /** Whether a part of it is being edited. If so, and the pane is narrow, it covers the map. */
  default boolean isBeingEdited() {
    return false;
  }
}
