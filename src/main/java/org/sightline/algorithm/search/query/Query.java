package org.sightline.algorithm.search.query;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.api.Place;
import org.sightline.world.behaviour.Pathfind;

/** A request to search a grid or another graph. It maps places to the numbers of nodes. */
public sealed interface Query permits GridQuery, GraphQuery, PointQuery {
  Pathfind options();

  Place start();

  List<Place> goals();

  /** Returns what a place is called in this search: "cell" or "node". */
  default String noun() {
    return "node";
  }

  /**
   * Returns the problem to hand to an algorithm. If it is {@code watched}, it lists blocked edges.
   */
  SearchProblem problem(boolean watched);

  /** Returns the search from the goal that meets this one. */
  default SearchProblem backward(SearchProblem forward) {
    return forward.backwardUninformed();
  }

  Place place(int node);

  /** Returns a place's node, or -1 for a place that no search can enter, such as a wall. */
  int node(Place place);

  default List<? extends Place> places(int[] nodes) {
    return IntStream.of(nodes).mapToObj(this::place).toList();
  }

  /** The true cost of a path. */
  double costOf(int[] path);

  default boolean usesHeuristic() {
    return orderedBy().usesHeuristic();
  }

  /** Whether h is computed, and so may be off in the last digit, and not typed by the user. */
  boolean isHeuristicRounded();

  /** Returns why the search may miss the cheapest path, or nothing if it is optimal. */
  Optional<String> caveat();

  default OrderingKey orderedBy() {
    return OrderingKey.of(options().algorithm(), !(this instanceof GridQuery));
  }
}
