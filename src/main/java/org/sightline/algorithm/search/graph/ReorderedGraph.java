package org.sightline.algorithm.search.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A graph that lists each node's edges in another order, which is how a queue or a stack breaks
 * ties.
 */
public record ReorderedGraph(Graph inner, boolean byNumber, boolean backwards) implements Graph {
  private record Edge(int to, long cost, boolean blocked) {}

  @Override
  public int size() {
    return inner.size();
  }

  @Override
  public Edges edgesFrom(int node) {
    List<Edge> edges = new ArrayList<>();
    for (Edges edge = inner.edgesFrom(node); edge.next(); ) {
      edges.add(new Edge(edge.to(), edge.cost(), edge.isBlocked()));
    }
    if (byNumber) {
      edges.sort(Comparator.comparingInt(Edge::to));
    }
    if (backwards) {
      Collections.reverse(edges);
    }
    return new Edges() {
      private int index = -1;

      @Override
      public boolean next() {
        return ++index < edges.size();
      }

      @Override
      public int to() {
        return edges.get(index).to();
      }

      @Override
      public long cost() {
        return edges.get(index).cost();
      }

      @Override
      public boolean isBlocked() {
        return edges.get(index).blocked();
      }
    };
  }

  @Override
  public Graph reversed() {
    return new ReorderedGraph(inner.reversed(), byNumber, backwards);
  }
}
