package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Shape;

/** Edits of one polygon obstacle, and questions about it. */
public final class Shapes {
  /** The area, in square pixels, that corners in a straight line can have through rounding. */
  private static final double NO_AREA = 1e-6;

  private Shapes() {}

  public static Shape moved(Shape shape, Point by) {
    return new Shape(shape.id(), shape.points().stream().map(p -> Snap.sum(p, by)).toList());
  }

  public static Shape withCornerAt(Shape shape, int corner, Point at) {
    return changed(shape, points -> points.set(corner, at));
  }

  public static Shape withCornerAfter(Shape shape, int corner, Point at) {
    return changed(shape, points -> points.add(corner + 1, at));
  }

  public static Shape withoutCorner(Shape shape, int corner) {
    return changed(shape, points -> points.remove(corner));
  }

  private static Shape changed(Shape shape, Consumer<List<Point>> change) {
    List<Point> points = new ArrayList<>(shape.points());
    change.accept(points);
    return new Shape(shape.id(), points);
  }

  /** The edge from a corner to the next. */
  public static Segment edge(Shape shape, int corner) {
    List<Point> points = shape.points();
    return new Segment(points.get(corner), points.get((corner + 1) % points.size()));
  }

  /** Returns why the shape would be no obstacle at all, if that is so. */
  public static Optional<String> objectionTo(Shape shape) {
    if (shape.points().size() < 3) {
      return Optional.of("a shape needs at least 3 corners");
    }
    // The two halves of a bow tie cancel out until its crossing is resolved.
    Polygon drawn = Jts.polygon(shape.points());
    return drawn.getArea() > NO_AREA || GeometryFixer.fix(drawn).getArea() > NO_AREA
        ? Optional.empty()
        : Optional.of("the shape would have no area");
  }

  /** Whether the point is inside the shape or within reach of an edge. */
  public static boolean touches(Shape shape, Point point, double reach) {
    int windings = 0;
    for (int corner = 0; corner < shape.points().size(); corner++) {
      Segment edge = edge(shape, corner);
      if (edge.distanceTo(point) <= reach) {
        return true;
      }
      if ((edge.from().y() <= point.y()) != (edge.to().y() <= point.y())) {
        // Every edge that spans the point's row counts, so each loop round it counts twice.
        windings += edge.sideOf(point);
      }
    }
    return windings != 0;
  }
}
