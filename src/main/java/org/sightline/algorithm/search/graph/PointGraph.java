package org.sightline.algorithm.search.graph;

import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * A graph whose nodes stand at points of the map, and whose costs are distances. Immutable.
 *
 * @param edgeCount the number of edges, where an edge that goes both ways counts once
 * @param one the cost of one pixel
 */
public record PointGraph(
    List<Point> points, NodeNames names, Graph edges, long edgeCount, long one) {
  private static final double HIGHEST_G = 0x1p50;

  /** Returns the finest unit that leaves room for any distance in a box, and for this cost. */
  public static long unitFor(Box extent, double costliestPath) {
    long unit = 1_000_000_000;
    while (unit > 1
        && (2 * (extent.width() + extent.height()) * unit > SearchProblem.HIGHEST_H
            || costliestPath * unit > HIGHEST_G)) {
      unit /= 10;
    }
    return unit;
  }

  /** Returns a length as a cost, rounded up so that a straight line never overestimates a path. */
  public static long cost(double length, long one) {
    return (long) Math.ceil(length * one);
  }

  public int size() {
    return points.size();
  }
}
