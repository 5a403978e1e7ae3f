package org.sightline.algorithm.search.query;

import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;

/** A graph that is nothing like a grid: any arcs, with loops, parallels and costs of 0. */
record ArcGraph(int size, List<Arc> arcs) implements Graph {
  record Arc(int from, int to, int cost) {}

  @Override
  public Edges edgesFrom(int node) {
    Iterator<Arc> leaving = arcs.stream().filter(arc -> arc.from() == node).iterator();
    return new Edges() {
      private Arc arc;

      @Override
      public boolean next() {
        arc = leaving.hasNext() ? leaving.next() : null;
        return arc != null;
      }

      @Override
      public int to() {
        return arc.to();
      }

      @Override
      public long cost() {
        return arc.cost();
      }
    };
  }

  @Override
  public ArcGraph reversed() {
    return new ArcGraph(
        size, arcs.stream().map(arc -> new Arc(arc.to(), arc.from(), arc.cost())).toList());
  }

  /** By the cheapest arc for each leg; it throws if a leg has none. */
  long costOf(int[] path) {
    return IntStream.range(1, path.length)
        .mapToLong(
            i ->
                arcs.stream()
                    .filter(arc -> arc.from() == path[i - 1] && arc.to() == path[i])
                    .mapToInt(Arc::cost)
                    .min()
                    .orElseThrow())
        .sum();
  }
}
