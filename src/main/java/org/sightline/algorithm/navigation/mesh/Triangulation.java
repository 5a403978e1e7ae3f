package org.sightline.algorithm.navigation.mesh;

import static org.sightline.algorithm.navigation.mesh.HalfEdges.twin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * The constrained Delaunay triangles of an area. Side i begins at corner i, and each three sides in
 * turn are one triangle, clockwise on the screen.
 */
public final class Triangulation {
  /** The twin of a side that lies on the area's outline. */
  public static final int NO_TWIN = -1;

  private final List<Point> corners = new ArrayList<>();
  private final int[] twins;

  private Triangulation(HalfEdges edges, BitSet inside) {
    int[] sidesByEdge = new int[edges.size()];
    Arrays.fill(sidesByEdge, NO_TWIN);
    int[] edgesBySide = new int[inside.cardinality()];
    for (int first = inside.nextSetBit(0); first >= 0; first = inside.nextSetBit(first + 1)) {
      for (int edge = first; sidesByEdge[edge] == NO_TWIN; edge = edges.next(edge)) {
        sidesByEdge[edge] = corners.size();
        edgesBySide[corners.size()] = edge;
        corners.add(edges.from(edge));
      }
    }
    twins = Arrays.stream(edgesBySide).map(edge -> sidesByEdge[twin(edge)]).toArray();
  }

  /**
   * Triangulates the area that some outlines wind round clockwise, on balance. So the outline of a
   * hole runs counter-clockwise, and holes may lie inside each other.
   *
   * @param lines the outlines, whole or in pieces. A closed line repeats its first point. Lines may
   *     touch and run along each other, but must not cross except at their points.
   */
  public static Triangulation of(List<List<Point>> lines) {
    List<Point> points = new ArrayList<>();
    lines.forEach(points::addAll);
    Box extent = Box.enclosing(points).grown(1);
    Delaunay delaunay = new Delaunay(extent, points.size());
    int[] vertices = new int[points.size()];
    int done = 0;
    for (int index : InsertionOrder.of(points, extent)) {
      MeshStage.POINTS.reached(done++, points.size());
      vertices[index] = delaunay.insert(points.get(index));
    }
    int first = 0;
    for (List<Point> line : lines) {
      for (int index = first + 1; index < first + line.size(); index++) {
        MeshStage.SIDES.reached(index, points.size());
        delaunay.constrain(vertices[index - 1], vertices[index]);
      }
      first += line.size();
    }
    return new Triangulation(delaunay.edges(), inside(delaunay));
  }

  /** Returns the half-edges whose triangles have a positive winding number, by a flood fill. */
  private static BitSet inside(Delaunay delaunay) {
    HalfEdges edges = delaunay.edges();
    BitSet reached = new BitSet();
    BitSet inside = new BitSet();
    int[] windings = new int[edges.size()];
    int[] queue = new int[edges.size() + 1];
    // The queue begins with half-edge 0, which is outside all the outlines.
    for (int head = 0, tail = 1; head < tail; head++) {
      int winding = windings[queue[head]];
      for (int edge = queue[head]; !reached.get(edge); edge = edges.next(edge)) {
        reached.set(edge);
        if (winding > 0) {
          inside.set(edge);
        }
        windings[twin(edge)] = winding - delaunay.sidesAlong(edge);
        queue[tail++] = twin(edge);
      }
    }
    return inside;
  }

  public List<Point> corners() {
    return corners;
  }

  /** Returns, for each side, the neighbour's side that runs the other way, or {@link #NO_TWIN}. */
  public int[] twins() {
    return twins.clone();
  }
}
