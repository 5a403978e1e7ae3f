package org.sightline.algorithm.search.query;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.api.Place;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;

/**
 * One search to be made, of a grid or of another graph. It knows which place each numbered node is.
 */
public sealed interface Query permits GridQuery, GraphQuery, PointQuery {
  Pathfind options();

  Place start();

  List<Place> goals();

  /** What a place is called here: "cell" or "node". */
  String noun();

  /**
   * This search as the algorithms take it. If it is to be {@code watched}, blocked edges are listed
   * too.
   */
  SearchProblem problem(boolean watched);

  /** The search from the goal that meets this one. */
  SearchProblem backward(SearchProblem forward);

  Place place(int node);

  /** -1 for a place where no search can be, such as a wall. */
  int node(Place place);

  List<? extends Place> places(int[] nodes);

  /** The true cost of a path. */
  double costOf(int[] path);

  /** Whether h plays a part in it. */
  boolean usesHeuristic();

  /** Whether h is worked out, and so may be out by the last digit, or is as it was written. */
  boolean isHeuristicRounded();

  /** Why it may miss the cheapest path; empty if it is sure to find it. */
  Optional<String> caveat();

  /**
   * The number by which it picks what to expand, or limits it: "f", "g" or "h". Empty if it goes by
   * none.
   */
  default String orderedBy() {
    Algorithm algorithm = options().algorithm();
    return algorithm == Algorithm.GREEDY
        ? "h"
        : algorithm.countsEdges() ? "" : usesHeuristic() ? "f" : "g";
  }
}
