package org.sightline.algorithm.search.query;

import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.Dijkstra;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.JoinedGraph;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;

/**
 * Each node's cheapest cost to the nearest goal, by Dijkstra's algorithm run backwards from all the
 * goals at once.
 */
public final class TrueCosts {
  private TrueCosts() {}

  /** Returns each node's true cost as it is shown, which is infinite if no goal can be reached. */
  public static double[] of(Query query) {
    SearchProblem problem = query.problem(false);
    Nodes costs = of(problem, SearchProblem.NO_GOAL, new SearchMemory(problem.graph().size() + 1));
    return IntStream.range(0, problem.graph().size())
        .mapToDouble(
            node -> costs.isNew(node) ? Double.POSITIVE_INFINITY : problem.shown(costs.g(node)))
        .toArray();
  }

  /**
   * Searches back from the goals as far as {@code last}, so that each closed node's g is its true
   * cost. The memory must have room for one node more than the graph has.
   */
  static Nodes of(SearchProblem problem, int last, SearchMemory memory) {
    memory.nodes().restart(Journal.OFF);
    memory.heap().restart(Journal.OFF);
    // The search begins at an extra node, from which each goal is reached at no cost.
    int extra = problem.graph().size();
    SortedMap<Integer, Long> toGoals = new TreeMap<>();
    problem.goals().forEach(goal -> toGoals.put(goal, 0L));
    Graph backwards =
        new JoinedGraph(problem.graph().reversed(), extra, extra + 1, toGoals, new TreeMap<>());
    Dijkstra.search(
        SearchProblem.uninformed(backwards, extra, last),
        memory.nodes(),
        memory.heap(),
        Journal.OFF);
    return memory.nodes();
  }

  /**
   * Returns the start's true cost from the result of such a search, or nothing if it has no route.
   */
  static OptionalDouble ofStart(SearchProblem problem, Nodes costs) {
    return costs.isNew(problem.start())
        ? OptionalDouble.empty()
        : OptionalDouble.of(problem.shown(costs.g(problem.start())));
  }
}
