package org.sightline.scene;

import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * A round thing that no label may cover. A label of its centre stands nearer to it than to any
 * other subject of its kind.
 */
public record Subject(Kind kind, Point centre, double radius) {
  /** The things among which a label could be mistaken. */
  public enum Kind {
    BODY,
    /** A node of a graph, or a corner. */
    PLACE
  }

  /** A tank's gun and corners reach this many radii from its centre. */
  private static final double BODY_REACH = 1.15;

  public static Subject body(Point centre, double drawnRadius) {
    return new Subject(Kind.BODY, centre, BODY_REACH * drawnRadius);
  }

  public static Subject place(Point centre, double radius) {
    return new Subject(Kind.PLACE, centre, radius);
  }

  /** Returns the gap between the subject's rim and a box, which is negative if they overlap. */
  double gapTo(Box box) {
    double across = Math.max(0, Math.max(box.left() - centre.x(), centre.x() - box.right()));
    double down = Math.max(0, Math.max(box.top() - centre.y(), centre.y() - box.bottom()));
    return Math.sqrt(across * across + down * down) - radius;
  }
}
