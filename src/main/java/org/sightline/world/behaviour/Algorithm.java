package org.sightline.world.behaviour;

import java.util.List;
import org.sightline.world.setting.HasSynonyms;
import org.sightline.world.setting.Settings;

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
  DSTAR_LITE,
  HPA,
  POLYANYA;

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
    return leaps() || this == DSTAR_LITE || this == HPA;
  }

  /** Whether the algorithm needs only nodes and edges, and neither a grid nor a mesh. */
  public boolean searchesAnyGraph() {
    return !needsGrid() && this != POLYANYA;
  }

  @Override
  public List<String> synonyms() {
    return this == DIJKSTRA ? List.of("ucs") : List.of();
  }

  /** Says why an algorithm that does not search any graph cannot search a drawn one. */
  public String whyNotOnAGraph() {
    return Settings.spelling(this)
        + " needs a "
        + (needsGrid() ? "grid" : "mesh")
        + ", and cannot search a graph";
  }
}
