package org.sightline.session.block;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;

/**
 * A drawing as wide as its panel, in screen pixels.
 *
 * @param name what a screen reader calls the diagram
 * @param marks draws the diagram in a frame, and is called again whenever the pointer moves to
 *     another cell or node
 */
public record Diagram(
    String id, String name, double height, Function<Box, List<Mark>> marks, Pointing pointing)
    implements Block {
  /** What the pointer does on a diagram. */
  public interface Pointing {
    /** The cell or node at a point of the diagram, which is then lit on the map too. */
    default Optional<Place> placeAt(Box frame, Point at) {
      return Optional.empty();
    }

    default void click(Box frame, Point at) {}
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
