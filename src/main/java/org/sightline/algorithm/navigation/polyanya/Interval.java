package org.sightline.algorithm.navigation.polyanya;

import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.algorithm.navigation.Turn;
import org.sightline.geometry.Point;

/** A stretch of a portal. Left and right are those of a body that is about to cross the portal. */
public final class Interval {
  /** The mesh's number for the portal, as a side of the polygon that the body is leaving. */
  final int side;

  private final Point portalLeft;
  private final Point portalRight;

  /** The ray that cuts the portal short on the left, or null if the interval reaches its end. */
  private final @Nullable Ray leftCut;

  private final @Nullable Ray rightCut;

  private Interval(
      int side,
      Point portalLeft,
      Point portalRight,
      @Nullable Ray leftCut,
      @Nullable Ray rightCut) {
    this.side = side;
    this.portalLeft = portalLeft;
    this.portalRight = portalRight;
    this.leftCut = leftCut;
    this.rightCut = rightCut;
  }

  static Interval whole(NavMesh mesh, int side) {
    return new Interval(side, mesh.from(side), mesh.to(side), null, null);
  }

  /** Returns the part of the portal between two rays. Null stands for the portal's own end. */
  Interval between(@Nullable Ray left, @Nullable Ray right) {
    return new Interval(side, portalLeft, portalRight, left, right);
  }

  public Point left() {
    return leftCut == null ? portalLeft : leftCut.crossing(portalLeft, portalRight);
  }

  public Point right() {
    return rightCut == null ? portalRight : rightCut.crossing(portalLeft, portalRight);
  }

  public Point middle() {
    return left().plus(right()).times(0.5);
  }

  boolean reachesLeftEnd() {
    return leftCut == null;
  }

  boolean reachesRightEnd() {
    return rightCut == null;
  }

  public boolean isWhole() {
    return reachesLeftEnd() && reachesRightEnd();
  }

  Ray leftRayFrom(Point root) {
    return leftCut == null ? new Ray(root, portalLeft) : leftCut;
  }

  Ray rightRayFrom(Point root) {
    return rightCut == null ? new Ray(root, portalRight) : rightCut;
  }

  /**
   * Whether a root is in line with the portal, so that its view through the portal has no width.
   */
  boolean isEdgeOnFrom(Point root) {
    return isWhole() && Turn.of(root, portalLeft, portalRight) == 0;
  }

  /**
   * Returns the length of the shortest way from a root to the goal that touches the interval, if
   * there were no obstacles. No real route through the interval is shorter, so this is admissible.
   */
  double shortestWay(Point root, Point goal) {
    Point beyond = mirroredBeyond(goal);
    Point heading = beyond.minus(root);
    Point left = left();
    if (heading.cross(left.minus(root)) > 0) {
      return root.distanceTo(left) + left.distanceTo(beyond);
    }
    Point right = right();
    if (heading.cross(right.minus(root)) < 0) {
      return root.distanceTo(right) + right.distanceTo(beyond);
    }
    return heading.length();
  }

  /** A way that comes back from the portal to a point is as long as one on to its mirror image. */
  private Point mirroredBeyond(Point point) {
    Point along = portalRight.minus(portalLeft);
    double before = along.cross(point.minus(portalLeft));
    return before <= 0
        ? point
        : point.minus(along.quarterTurned().times(2 * before / along.dot(along)));
  }
}
