package org.sightline.algorithm.search.graph;

/** What a search moves through: nodes numbered from 0, joined by directed edges. */
public interface Graph {
  /** Enough bits for the number of any node, or of any cell of the largest map. */
  int NODE_BITS = 25;

  int NODE_MASK = (1 << NODE_BITS) - 1;

  /** One more than the highest node's number. */
  int size();

  /** The edges that leave a node, always in the same order. */
  Edges edgesFrom(int node);

  /** Returns the graph with every edge reversed, at the same cost. */
  Graph reversed();
}
