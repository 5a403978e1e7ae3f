package org.sightline.algorithm.search.nearest;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.setting.Settings;

/**
 * The places that can be reached from a start, and the goals that cannot.
 *
 * @param place the cell, node or point at each index of the list
 * @param position where the place at each index lies, in pixels
 * @param includes whether a cell or a node is in the list
 * @param cellSize the pixels in one unit of the distances that users are told
 */
public record Reach(
    Kind kind,
    int size,
    IntFunction<Object> place,
    IntFunction<Point> position,
    Predicate<Place> includes,
    List<Point> goals,
    double cellSize) {
  /** What is listed. Cells and nodes come cheapest first, so the start is first. */
  public enum Kind {
    CELL,
    NODE,
    POINT
  }

  /** Lists points of the map, of which there must be at least one. */
  public static Reach ofPoints(List<Point> points, Point goal) {
    return new Reach(
        Kind.POINT, points.size(), points::get, points::get, place -> false, List.of(goal), 1);
  }

  public String noun() {
    return Settings.spelling(kind);
  }

  /** Returns the goal that is nearest a point. */
  public Point goalNearest(Point point) {
    Point nearest = goals.get(0);
    for (Point goal : goals) {
      nearest = point.distanceTo(goal) < point.distanceTo(nearest) ? goal : nearest;
    }
    return nearest;
  }

  /** Returns the straight-line distance from a point to the nearest goal, in pixels. */
  public double distance(Point point) {
    return point.distanceTo(goalNearest(point));
  }

  /** Writes a distance with its unit, as in "2.24 cells". */
  public String words(double pixels) {
    if (kind != Kind.CELL) {
      return Narration.exact(pixels) + " px";
    }
    String cells = Narration.exact(pixels / cellSize);
    return cells + (cells.equals("1") ? " cell" : " cells");
  }
}
