package org.sightline.algorithm.search.landmarks;

import org.sightline.algorithm.search.Dijkstra;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.BinaryHeap;

/** The true cost from one node to every other, by Dijkstra's algorithm. Immutable. */
final class CostTable {
  /**
   * Each node's cost. A node with no route counts as just beyond the farthest that has one, which
   * keeps the triangle inequality true along every edge, and needs no test in a search.
   */
  final long[] costs;

  private final long farthest;
  private final int expanded;

  CostTable(Graph graph, int source, Nodes nodes, BinaryHeap open) {
    nodes.restart(Journal.OFF);
    open.restart(Journal.OFF);
    Dijkstra.search(
        SearchProblem.uninformed(graph, source, SearchProblem.NO_GOAL), nodes, open, Journal.OFF);
    expanded = open.removed();
    costs = new long[graph.size()];
    long most = 0;
    for (int node = 0; node < costs.length; node++) {
      most = nodes.isNew(node) ? most : Math.max(most, nodes.g(node));
    }
    farthest = most;
    for (int node = 0; node < costs.length; node++) {
      costs[node] = nodes.isNew(node) ? farthest + 1 : nodes.g(node);
    }
  }

  boolean hasRoute(int node) {
    return costs[node] <= farthest;
  }

  /** Returns how many nodes were expanded, which is how many have a route. */
  int expanded() {
    return expanded;
  }
}
