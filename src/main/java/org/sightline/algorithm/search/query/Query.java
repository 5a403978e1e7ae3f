package org.sightline.algorithm.search.query;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.api.Place;
import org.sightline.world.behaviour.Pathfind;

/**
 * One search to be made, of a grid or of another graph. It knows which place each numbered node is.
 */
public sealed interface Query permits GridQuery, GraphQuery, PointQuery {
  Pathfind options();

  Place start();

  List<Place> goals();

  /** Returns what a place is called in this search: "cell" or "node". */
  default String noun() {
    return "node";
  }

  /**
   * This search as the algorithms take it. If it is to be {@code watched}, blocked edges are listed
   * too.
   */
  SearchProblem problem(boolean watched);

  /** Returns the search from the goal that meets this one. */
  default SearchProblem backward(SearchProblem forward) {
    return forward.backwardUninformed();
  }

  Place place(int node);

  /** -1 for a place where no search can be, such as a wall. */
  int node(Place place);

  default List<? extends Place> places(int[] nodes) {
    return IntStream.of(nodes).mapToObj(this::place).toList();
  }

  /** The true cost of a path. */
  double costOf(int[] path);

  default boolean usesHeuristic() {
    return orderedBy().usesHeuristic();
  }

  /** Whether h is worked out, and so may be out by the last digit, or is as it was written. */
  boolean isHeuristicRounded();

  /** Why it may miss the cheapest path; empty if it is sure to find it. */
  Optional<String> caveat();

  default OrderingKey orderedBy() {
    return OrderingKey.of(options().algorithm(), !(this instanceof GridQuery));
  }
}
