package org.sightline.algorithm.search.query;

import java.util.stream.IntStream;
import org.sightline.algorithm.search.Dijkstra;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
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
    Graph backwards = new BeforeGoals(problem.graph().reversed(), problem.goals().toArray());
    Dijkstra.search(
        SearchProblem.uninformed(backwards, problem.graph().size(), last),
        memory.nodes(),
        memory.heap(),
        Journal.OFF);
    return memory.nodes();
  }

  /** A graph with one more node, from which each goal is reached for nothing. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never written to.
  private record BeforeGoals(Graph inner, int[] goals) implements Graph {
    @Override
    public int size() {
      return inner.size() + 1;
    }

    @Override
    public Edges edgesFrom(int node) {
      return node < inner.size()
          ? inner.edgesFrom(node)
          : new Edges() {
            private int index = -1;

            @Override
            public boolean next() {
              return ++index < goals.length;
            }

            @Override
            public int to() {
              return goals[index];
            }

            @Override
            public long cost() {
              return 0;
            }
          };
    }

    @Override
    public Graph reversed() {
      throw new UnsupportedOperationException("It is searched one way only");
    }
  }
}
