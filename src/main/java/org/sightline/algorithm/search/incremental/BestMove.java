package org.sightline.algorithm.search.incremental;

import java.util.function.IntToLongFunction;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;

/**
 * The move from a node with the least cost + g.
 *
 * @param to the neighbour, or -1 if no neighbour has a finite g
 */
record BestMove(int to, long cost, long total) {
  static BestMove from(int node, Graph graph, IntToLongFunction g) {
    BestMove best = new BestMove(-1, 0, CostsToGoal.INFINITE);
    for (Edges edge = graph.edgesFrom(node); edge.next(); ) {
      long total = edge.cost() + g.applyAsLong(edge.to());
      if (total < best.total) {
        best = new BestMove(edge.to(), edge.cost(), total);
      }
    }
    return best;
  }
}
