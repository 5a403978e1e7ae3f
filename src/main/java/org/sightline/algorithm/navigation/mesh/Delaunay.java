package org.sightline.algorithm.navigation.mesh;

import static org.sightline.algorithm.navigation.mesh.HalfEdges.twin;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.sightline.algorithm.navigation.Turn;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * A constrained Delaunay triangulation, built by flipping edges. The points are inserted first
 * (Lawson, 1977), and then the sides of the outlines are forced in (Sloan, 1993).
 */
final class Delaunay {
  /** A bound on the relative rounding error of the circle test, with room to spare. */
  private static final double ROUNDING = 1e-14;

  private final HalfEdges edges;

  /** How many sides run along each half-edge, less how many run along its twin. */
  private final int[] sides;

  /** The edges that may no longer be Delaunay. */
  private final Deque<Integer> suspects = new ArrayDeque<>();

  /** A half-edge near the last point, from which the walk to the next point begins. */
  private int recent;

  /** Begins with one triangle that lies well outside the extent of the points to come. */
  Delaunay(Box extent, int points) {
    double far = 4 * (extent.width() + extent.height());
    Point corner = new Point(extent.left(), extent.top());
    edges =
        new HalfEdges(
            List.of(corner.plus(0, -far), corner.plus(far, far), corner.plus(-far, far)), points);
    sides = new int[6 + 6 * points];
  }

  HalfEdges edges() {
    return edges;
  }

  /** Returns how many sides run along a half-edge, less how many run the other way. */
  int sidesAlong(int edge) {
    return sides[edge];
  }

  /** Returns the vertex at a point, which is added if it is new. No side may be in yet. */
  int insert(Point point) {
    int edge = triangleAt(point);
    for (int i = 0; i < 3; i++, edge = edges.next(edge)) {
      if (edges.from(edge).equals(point)) {
        return edges.origin(edge);
      }
    }
    for (int i = 0; i < 3 && sideOf(edge, point) != 0; i++) {
      edge = edges.next(edge);
    }
    suspects.push(edges.next(edge));
    suspects.push(edges.previous(edge));
    int vertex = edges.split(edge, point);
    if (sideOf(edge, point) == 0) {
      // A point on an edge leaves one triangle with no area.
      flip(edge);
    } else {
      suspects.push(edge);
    }
    restoreDelaunay();
    recent = edges.leaving(vertex);
    return vertex;
  }

  /** Walks toward a point, and returns a half-edge of the triangle that holds it. */
  private int triangleAt(Point point) {
    int edge = sideOf(recent, point) < 0 ? twin(recent) : recent;
    while (true) {
      if (sideOf(edges.next(edge), point) < 0) {
        edge = twin(edges.next(edge));
      } else if (sideOf(edges.previous(edge), point) < 0) {
        edge = twin(edges.previous(edge));
      } else {
        return edge;
      }
    }
  }

  /**
   * Makes a side of an outline into edges that are never flipped. The side may pass through
   * vertices and run along other sides, but must not cross one.
   */
  void constrain(int from, int to) {
    for (int at = from; at != to; ) {
      int edge = facing(at, edges.point(to));
      if (sideOf(edge, edges.point(to)) != 0) {
        clearWay(edge, edges.point(to));
        edge = facing(at, edges.point(to));
      }
      sides[edge]++;
      sides[twin(edge)]--;
      restoreDelaunay();
      at = edges.origin(twin(edge));
    }
  }

  /** Returns the half-edge from a vertex along which, or into whose triangle, a line sets out. */
  private int facing(int vertex, Point goal) {
    int edge = edges.leaving(vertex);
    while (sideOf(edge, goal) < 0 || sideOf(edges.previous(edge), goal) <= 0) {
      edge = twin(edges.previous(edge));
    }
    return edge;
  }

  /** Flips the edges that cross the line toward a goal, as far as the first vertex on the line. */
  private void clearWay(int facing, Point goal) {
    Point start = edges.from(facing);
    Deque<Integer> crossing = new ArrayDeque<>(crossed(facing, goal));
    while (!crossing.isEmpty()) {
      int edge = crossing.remove();
      if (canFlip(edge)) {
        flip(edge);
      }
      if (Turn.of(start, goal, edges.from(edge)) * Turn.of(start, goal, edges.to(edge)) < 0) {
        crossing.add(edge);
      } else {
        suspects.push(edge);
      }
    }
  }

  private List<Integer> crossed(int facing, Point goal) {
    List<Integer> crossed = new ArrayList<>();
    for (int edge = edges.next(facing); ; ) {
      if (sides[edge] != 0) {
        throw new IllegalArgumentException("Two outlines cross near " + edges.from(edge));
      }
      crossed.add(edge);
      int turn = Turn.of(edges.from(facing), goal, edges.apex(twin(edge)));
      if (turn == 0) {
        return crossed;
      }
      edge = turn > 0 ? edges.next(twin(edge)) : edges.previous(twin(edge));
    }
  }

  private boolean canFlip(int edge) {
    Point near = edges.apex(edge);
    Point far = edges.apex(twin(edge));
    return Turn.of(near, far, edges.from(edge)) * Turn.of(near, far, edges.to(edge)) < 0;
  }

  private void flip(int edge) {
    edges.flip(edge);
    suspects.push(edges.next(edge));
    suspects.push(edges.previous(edge));
    suspects.push(edges.next(twin(edge)));
    suspects.push(edges.previous(twin(edge)));
  }

  private void restoreDelaunay() {
    while (!suspects.isEmpty()) {
      int edge = suspects.pop();
      if (sides[edge] == 0
          && !HalfEdges.isOfFrame(edge)
          && isInCircle(
              edges.apex(twin(edge)), edges.from(edge), edges.to(edge), edges.apex(edge))) {
        flip(edge);
      }
    }
  }

  /**
   * Whether a point is inside the circle through a clockwise triangle, beyond all doubt. A case too
   * close to call counts as outside, so that no edge is flipped back and forth.
   */
  private static boolean isInCircle(Point point, Point first, Point second, Point third) {
    Point a = first.minus(point);
    Point b = second.minus(point);
    Point c = third.minus(point);
    double determinant = a.dot(a) * b.cross(c) + b.dot(b) * c.cross(a) + c.dot(c) * a.cross(b);
    double size = a.dot(a) * terms(b, c) + b.dot(b) * terms(c, a) + c.dot(c) * terms(a, b);
    return determinant > ROUNDING * size;
  }

  /** Returns the sum of the sizes of a cross product's two terms. */
  private static double terms(Point one, Point other) {
    return Math.abs(one.x() * other.y()) + Math.abs(one.y() * other.x());
  }

  private int sideOf(int edge, Point point) {
    return Turn.of(edges.from(edge), edges.to(edge), point);
  }
}
