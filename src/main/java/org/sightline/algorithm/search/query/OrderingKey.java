package org.sightline.algorithm.search.query;

import org.sightline.world.behaviour.Algorithm;

/** The number by which a search picks what to expand or, if it deepens, limits each round. */
public enum OrderingKey {
  F("f"),
  G("g"),
  H("h"),
  /** The search goes only by the order of arrival, as breadth-first search does. */
  NONE("");

  private final String symbol;

  OrderingKey(String symbol) {
    this.symbol = symbol;
  }

  /** Off the grid nothing estimates the way back, so a bidirectional search has no h there. */
  static OrderingKey of(Algorithm algorithm, boolean onGraph) {
    return switch (algorithm) {
      case GREEDY -> H;
      case BFS, DFS, IDDFS -> NONE;
      case DIJKSTRA -> G;
      case BIDIRECTIONAL -> onGraph ? G : F;
      case ASTAR, JPS, THETA, IDASTAR, DSTAR_LITE, HPA, POLYANYA -> F;
    };
  }

  public String symbol() {
    return symbol;
  }

  public boolean usesHeuristic() {
    return this == F || this == H;
  }
}
