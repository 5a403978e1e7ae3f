package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.PriorityList;
import org.sightline.trace.Line;

/** One A*-like search under way, for the searches that vary A* and share its bookkeeping. */
public record SearchSide(SearchProblem problem, Nodes nodes, PriorityList open, Journal journal) {
  /** Whether a node is new, or is open with a g above this cost. */
  boolean isNewOrCheaper(int node, long g) {
    return nodes.isNew(node) || (!nodes.isClosed(node) && g < nodes.g(node));
  }

  /** Sets a node's g and parent, and its place in the open list. */
  void reach(int node, long g, int parent) {
    long h = problem.h(node);
    open.addOrLower(nodes.isNew(node), node, g + problem.weighted(h), h);
    nodes.set(node, g, parent);
  }

  /** Removes the node with the lowest f from the open list, and closes it. */
  int closeBest() {
    int node = open.removeBest();
    nodes.close(node);
    return node;
  }

  long g(int node) {
    return nodes.g(node);
  }

  long f(int node) {
    return g(node) + problem.weighted(problem.h(node));
  }

  void step(Line line, int node) {
    journal.step(line, node);
  }
}
