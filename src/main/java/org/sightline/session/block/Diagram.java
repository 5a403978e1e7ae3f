package org.sightline.session.block;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Viewport;

/**
 * A drawing as wide as its panel, in screen pixels.
 *
 * @param name what a screen reader calls the diagram
 * @param marks draws the diagram in a frame, and is called again whenever the pointer moves to
 *     another cell or node
 * @param viewport the part of a map that the frame shows, if the marks are in that map's pixels
 */
public record Diagram(
    String id,
    String name,
    double height,
    Function<Box, List<Mark>> marks,
    Pointing pointing,
    Function<Box, Viewport> viewport)
    implements Block {
  /** What the pointer does on a diagram. */
  public interface Pointing {
    /** The cell or node at a point of the diagram, which is then lit on the map too. */
    default Optional<Place> placeAt(Box frame, Point at) {
      return Optional.empty();
    }

    default void click(Box frame, Point at) {}
  }

  public Diagram(
      String id, String name, double height, Function<Box, List<Mark>> marks, Pointing pointing) {
    this(id, name, height, marks, pointing, frame -> new Viewport(frame, 1));
  }

  /** Makes a diagram that is only looked at. */
  public Diagram(String id, String name, double height, Function<Box, List<Mark>> marks) {
    this(id, name, height, marks, new Pointing() {});
  }

  @Override
  public <T> T accept(Drawer<T> drawer) {
    return drawer.diagram(this);
  }
}
