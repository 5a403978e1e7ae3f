package org.sightline.algorithm.navigation.mesh;

import java.util.Arrays;
import java.util.List;
import org.sightline.geometry.Point;

/**
 * Triangles that can be split and flipped. Each edge is two half-edges that run opposite ways, and
 * each half-edge has its triangle on its right hand on the screen.
 */
final class HalfEdges {
  private final Point[] points;
  private final int[] origins;
  private final int[] nexts;

  /** For each vertex, one half-edge that leaves it. */
  private final int[] leaving;

  private int vertices;
  private int size;

  /** Begins with one clockwise triangle, and has room for so many more vertices inside it. */
  HalfEdges(List<Point> frame, int room) {
    points = Arrays.copyOf(frame.toArray(new Point[0]), 3 + room);
    leaving = new int[points.length];
    origins = new int[6 + 6 * room];
    nexts = new int[origins.length];
    vertices = 3;
    int first = join(0, 1);
    int second = join(1, 2);
    int third = join(2, 0);
    link(first, second, third);
    link(twin(third), twin(second), twin(first));
  }

  static int twin(int edge) {
    return edge ^ 1;
  }

  /** Whether a half-edge lies on the first triangle, as half-edge 0 does. */
  static boolean isOfFrame(int edge) {
    return edge < 6;
  }

  int size() {
    return size;
  }

  int next(int edge) {
    return nexts[edge];
  }

  int previous(int edge) {
    return nexts[nexts[edge]];
  }

  int origin(int edge) {
    return origins[edge];
  }

  int leaving(int vertex) {
    return leaving[vertex];
  }

  Point point(int vertex) {
    return points[vertex];
  }

  Point from(int edge) {
    return points[origins[edge]];
  }

  Point to(int edge) {
    return from(twin(edge));
  }

  /** Returns the corner of a half-edge's triangle that is not on the half-edge. */
  Point apex(int edge) {
    return from(previous(edge));
  }

  /** Splits a half-edge's triangle into three at a point, and returns the new vertex. */
  int split(int first, Point point) {
    int second = next(first);
    int third = next(second);
    int vertex = vertices++;
    points[vertex] = point;
    int toFirst = join(vertex, origins[first]);
    int toSecond = join(vertex, origins[second]);
    int toThird = join(vertex, origins[third]);
    link(toFirst, first, twin(toSecond));
    link(toSecond, second, twin(toThird));
    link(toThird, third, twin(toFirst));
    return vertex;
  }

  /** Makes an edge the other diagonal of its two triangles, which must form a convex figure. */
  void flip(int edge) {
    int twin = twin(edge);
    int after = next(edge);
    int before = next(after);
    int afterTwin = next(twin);
    int beforeTwin = next(afterTwin);
    leaving[origins[edge]] = afterTwin;
    leaving[origins[twin]] = after;
    origins[edge] = origins[beforeTwin];
    origins[twin] = origins[before];
    link(edge, before, afterTwin);
    link(twin, beforeTwin, after);
  }

  private int join(int from, int to) {
    int edge = size;
    size += 2;
    origins[edge] = from;
    origins[twin(edge)] = to;
    leaving[from] = edge;
    return edge;
  }

  private void link(int first, int second, int third) {
    nexts[first] = second;
    nexts[second] = third;
    nexts[third] = first;
  }
}
