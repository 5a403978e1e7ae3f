package org.sightline.algorithm.navigation.polyanya;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.Corners;
import org.sightline.algorithm.navigation.Turn;
import org.sightline.api.Place;
import org.sightline.geometry.Point;

/** The last point at which a route bends: the start, or a corner of an obstacle. */
public final class Root implements Place {
  private final Point at;
  private final int corner;
  private final @Nullable Root before;
  private final double g;

  private Root(Point at, int corner, @Nullable Root before, double g) {
    this.at = at;
    this.corner = corner;
    this.before = before;
    this.g = g;
  }

  static Root start(Point at) {
    return new Root(at, Corners.NONE, null, 0);
  }

  /** Returns the root at which the route bends next, after a straight run from this one. */
  Root then(Point point, int cornerThere) {
    return new Root(point, cornerThere, this, g + at.distanceTo(point));
  }

  public Point at() {
    return at;
  }

  /** The length of the route from the start to this root. */
  public double g() {
    return g;
  }

  /** Whether this is an obstacle's corner, and not the start or the goal. */
  public boolean isCorner() {
    return corner != Corners.NONE;
  }

  int corner() {
    return corner;
  }

  boolean follows(Root other) {
    return before == other;
  }

  /**
   * Returns the roots from the start to this one, without any that the route runs straight past.
   */
  public List<Root> route() {
    List<Root> roots = new ArrayList<>(List.of(this));
    for (Root root = before; root != null; root = root.before) {
      if (root.before == null
          || Turn.of(root.before.at, root.at, roots.get(roots.size() - 1).at) != 0) {
        roots.add(root);
      }
    }
    Collections.reverse(roots);
    return roots;
  }

  /** Corners have the names that a visibility graph gives them. A route's last point is G. */
  @Override
  public String toString() {
    if (before == null) {
      return "S";
    }
    return isCorner() ? "C" + (corner + 1) : "G";
  }
}
