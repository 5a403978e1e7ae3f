package org.sightline.algorithm.search.graph;

import java.util.Iterator;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A graph with two more nodes, a start and then a goal, which are joined to some of the others.
 *
 * @param fromStart the cost of each edge from the start, by the node that it leads to
 * @param toGoal the cost of each edge into the goal, by the node that it leaves
 */
public record JoinedGraph(
    Graph inner,
    int start,
    int goal,
    SortedMap<Integer, Long> fromStart,
    SortedMap<Integer, Long> toGoal)
    implements Graph {
  @Override
  public int size() {
    return inner.size() + 2;
  }

  @Override
  public Edges edgesFrom(int node) {
    if (node >= inner.size()) {
      return new Joins(null, node == start ? fromStart : Map.of());
    }
    Long last = toGoal.isEmpty() ? null : toGoal.get(node);
    return last == null
        ? inner.edgesFrom(node)
        : new Joins(inner.edgesFrom(node), Map.of(goal, last));
  }

  @Override
  public Graph reversed() {
    return new JoinedGraph(inner.reversed(), goal, start, toGoal, fromStart);
  }

  /** A node's own edges, if it has any, and then its joins. */
  private static final class Joins implements Edges {
    private final Iterator<Map.Entry<Integer, Long>> joins;
    private @Nullable Edges own;
    private Map.Entry<Integer, Long> edge = Map.entry(-1, 0L);

    Joins(@Nullable Edges own, Map<Integer, Long> joins) {
      this.own = own;
      this.joins = joins.entrySet().iterator();
    }

    @Override
    public boolean next() {
      if (own != null && own.next()) {
        edge = Map.entry(own.to(), own.cost());
        return true;
      }
      own = null;
      boolean more = joins.hasNext();
      edge = more ? joins.next() : edge;
      return more;
    }

    @Override
    public int to() {
      return edge.getKey();
    }

    @Override
    public long cost() {
      return edge.getValue();
    }
  }
}
