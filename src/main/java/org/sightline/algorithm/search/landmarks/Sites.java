package org.sightline.algorithm.search.landmarks;

import org.sightline.algorithm.search.graph.Graph;
import org.sightline.api.Place;
import org.sightline.geometry.Point;

/** A map or a graph, as the places on which a landmark may stand. Immutable. */
public interface Sites {
  Graph graph();

  /** Whether every edge has a reverse of the same cost, so that one table serves both ways. */
  boolean isSymmetric();

  /** Whether a number stands for a place that can be entered, and not for a wall. */
  boolean has(int node);

  Place place(int node);

  /** Returns where a node lies, in pixels. */
  Point at(int node);

  /** Returns a cost as people read it. */
  double shown(long cost);

  /** Returns what a place is called: "cell" or "node". */
  String noun();

  /** Returns the node that is nearest to a point. Of several, it returns the first. */
  default int nearest(Point point) {
    int nearest = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int node = 0; node < graph().size(); node++) {
      double distance = has(node) ? at(node).distanceTo(point) : Double.POSITIVE_INFINITY;
      if (distance < least) {
        least = distance;
        nearest = node;
      }
    }
    return nearest;
  }
}
