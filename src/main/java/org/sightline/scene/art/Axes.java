package org.sightline.scene.art;

import java.util.ArrayList;
import java.util.List;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;

/** A drawing's own axes, on which one unit is as long as {@code forward}. */
public record Axes(Point centre, Point forward) {
  public static Axes of(Point centre, double heading, double unit) {
    return new Axes(centre, Headings.unit(heading).times(unit));
  }

  /** Returns axes on which ahead is east and right is south. */
  static Axes upright(Point centre, double unit) {
    return new Axes(centre, new Point(unit, 0));
  }

  double unit() {
    return forward.length();
  }

  public Point point(double ahead, double right) {
    return new Point(
        centre.x() + forward.x() * ahead - forward.y() * right,
        centre.y() + forward.y() * ahead + forward.x() * right);
  }

  public List<Point> block(double back, double front, double left, double right) {
    return List.of(point(back, left), point(front, left), point(front, right), point(back, right));
  }

  /** Returns a block whose corners are cut off. */
  List<Point> bevelled(double back, double front, double left, double right, double cut) {
    return polygon(
        back + cut,
        left,
        front - cut,
        left,
        front,
        left + cut,
        front,
        right - cut,
        front - cut,
        right,
        back + cut,
        right,
        back,
        right - cut,
        back,
        left + cut);
  }

  /** Returns the polygon whose corners are these pairs of distances, ahead and right. */
  List<Point> polygon(double... pairs) {
    List<Point> corners = new ArrayList<>(pairs.length / 2);
    for (int i = 0; i < pairs.length; i += 2) {
      corners.add(point(pairs[i], pairs[i + 1]));
    }
    return corners;
  }

  List<Point> oval(double ahead, double right, double halfLength, double halfWidth) {
    List<Point> corners = new ArrayList<>();
    for (int degrees = 0; degrees < 360; degrees += 24) {
      Point way = Headings.unit(degrees);
      corners.add(point(ahead + way.x() * halfLength, right + way.y() * halfWidth));
    }
    return corners;
  }
}
