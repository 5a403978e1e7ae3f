package org.sightline.scene.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.algorithm.PointLocation;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.world.Shape;

/** Gives polygon obstacles the depth of walls: a shadow, and a top that leaves their faces bare. */
public final class ShapeArt {
  /** With more corners than this in a scenario, its obstacles are flat. */
  private static final int MOST_CORNERS = 1200;

  /** A face that would be lower than this many screen pixels is left out. */
  private static final double LOWEST_FACE = 1.5;

  /** The width of a face that looks away from the viewer, as a share of a face that looks south. */
  private static final double FAR_FACE = 0.15;

  private final Sketch sketch;
  private final List<List<Point>> inView = new ArrayList<>();
  private final double face;

  public ShapeArt(Sketch sketch, List<Shape> shapes) {
    this.sketch = sketch;
    face = WallArt.FACE * sketch.scenario().tileSize();
    if (face * sketch.viewport().scale() >= LOWEST_FACE
        && shapes.size() <= MOST_CORNERS
        && shapes.stream().mapToInt(shape -> shape.points().size()).sum() <= MOST_CORNERS) {
      Box view = sketch.viewport().visible().grown(face);
      shapes.stream()
          .map(Shape::points)
          .filter(corners -> corners.size() > 2 && Box.enclosing(corners).meets(view))
          .forEach(inView::add);
    }
  }

  /** Draws what lies under the obstacles. */
  public void shadows() {
    Drawing drawing = new Drawing();
    double length = WallArt.SHADOW * sketch.scenario().tileSize();
    for (List<Point> corners : inView) {
      drawing.area(ArtRoles.SHADOW, corners.stream().map(at -> at.plus(length, length)).toList());
    }
    drawing.addTo(sketch);
  }

  /** Draws what lies on the obstacles. A thin obstacle gets a lower face, or no top. */
  public void tops() {
    Drawing drawing = new Drawing();
    for (List<Point> corners : inView) {
      topOf(corners, face)
          .or(() -> topOf(corners, face / 2))
          .or(() -> topOf(corners, face / 5))
          .ifPresent(top -> drawing.area(ArtRoles.WALL_RIM, top));
    }
    drawing.addTo(sketch);
  }

  /**
   * Moves each side inward, most of all if it looks south. Empty if that would fold the polygon.
   */
  static Optional<List<Point>> topOf(List<Point> corners, double face) {
    int count = corners.size();
    double turn = Math.signum(twiceAreaOf(corners));
    List<Point> top = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Point at = corners.get(i);
      Point before = inward(corners.get((i + count - 1) % count), at, turn);
      Point after = inward(at, corners.get((i + 1) % count), turn);
      double first = widthOf(before, face);
      double second = widthOf(after, face);
      double sine = before.cross(after);
      // Sides that are nearly in line would meet far away once they are moved by different amounts.
      top.add(
          Math.abs(sine) < 0.2 && before.dot(after) > 0
              ? at.plus(before.times(first / 2)).plus(after.times(second / 2))
              : at.plus(
                  (first * after.y() - second * before.y()) / sine,
                  (second * before.x() - first * after.x()) / sine));
    }
    for (int i = 0; i < count; i++) {
      Point side = corners.get((i + 1) % count).minus(corners.get(i));
      if (!(top.get((i + 1) % count).minus(top.get(i)).dot(side) > 0)
          || !holds(corners, top.get(i))) {
        return Optional.empty();
      }
    }
    return Optional.of(top);
  }

  private static Point inward(Point from, Point to, double turn) {
    Point side = to.minus(from);
    return new Point(-side.y(), side.x()).times(turn / side.length());
  }

  private static double widthOf(Point inward, double face) {
    return face * (FAR_FACE + (1 - FAR_FACE) * Math.max(0, -inward.y()));
  }

  private static double twiceAreaOf(List<Point> corners) {
    double sum = 0;
    for (int i = 0; i < corners.size(); i++) {
      sum += corners.get(i).cross(corners.get((i + 1) % corners.size()));
    }
    return sum;
  }

  private static boolean holds(List<Point> corners, Point point) {
    return PointLocation.isInRing(Jts.coordinate(point), Jts.polygon(corners).getCoordinates());
  }
}
