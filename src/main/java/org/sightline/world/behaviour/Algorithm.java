package org.sightline.world.behaviour;

import java.util.List;
import org.sightline.world.setting.HasSynonyms;

/** The searches that a file or a flag can name. */
public enum Algorithm implements HasSynonyms {
  ASTAR,
  DIJKSTRA,
  BFS,
  DFS,
  GREEDY,
  BIDIRECTIONAL,
  JPS,
  THETA,
  IDDFS,
  IDASTAR,
  DSTAR_LITE;

  public boolean usesHeuristic() {
    return this != DIJKSTRA && this != BFS && this != DFS && this != IDDFS;
  }

  /** Whether the algorithm's g counts edges, whatever they cost. */
  public boolean countsEdges() {
    return this == BFS || this == DFS || this == GREEDY || this == IDDFS;
  }

  /** Whether the algorithm runs depth-first again and again, with a limit that grows. */
  public boolean deepens() {
    return this == IDDFS || this == IDASTAR;
  }

  /** Whether the algorithm's open list is a stack. */
  public boolean usesStack() {
    return this == DFS || deepens();
  }

  /**
   * Whether a cell's parent can be far from the cell. Such an algorithm needs a grid, and plans as
   * if all ground cost the same.
   */
  public boolean leaps() {
    return this == JPS || this == THETA;
  }

  public boolean needsGrid() {
    return leaps() || this == DSTAR_LITE;
  }

  @Override
  public List<String> synonyms() {
    return this == DIJKSTRA ? List.of("ucs") : List.of();
  }
}
