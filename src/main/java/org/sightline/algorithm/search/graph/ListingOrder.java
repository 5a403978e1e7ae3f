package org.sightline.algorithm.search.graph;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link ListedGraph} that gives each node's edges in the order in which they were listed.
 * Parallel edges count as one, with the position of the first and the cost of the cheapest.
 */
public final class ListingOrder implements Graph {
  private final ListedGraph sorted;
  private final int[] from;
  private final int[] to;

  /** The slot at which each node's neighbours begin, and then the total. */
  private final int[] firsts;

  private final int[] neighbours;
  private volatile @Nullable ListingOrder reversed;

  /** Wraps a graph, given the ends of the edges that it was made from. */
  public ListingOrder(ListedGraph sorted, int[] from, int[] to) {
    this.sorted = sorted;
    this.from = from;
    this.to = to;
    firsts = new int[sorted.size() + 1];
    neighbours = new int[from.length];
    int[] lastReachedFrom = new int[sorted.size()];
    Arrays.fill(lastReachedFrom, -1);
    int kept = 0;
    for (int edge :
        ListedGraph.sortedBy(from, IntStream.range(0, from.length).toArray(), sorted.size())) {
      if (lastReachedFrom[to[edge]] != from[edge]) {
        lastReachedFrom[to[edge]] = from[edge];
        neighbours[kept++] = to[edge];
        firsts[from[edge] + 1]++;
      }
    }
    for (int node = 0; node < sorted.size(); node++) {
      firsts[node + 1] += firsts[node];
    }
  }

  @Override
  public int size() {
    return sorted.size();
  }

  @Override
  public Edges edgesFrom(int node) {
    return new Edges() {
      private int edge = firsts[node] - 1;

      @Override
      public boolean next() {
        return ++edge < firsts[node + 1];
      }

      @Override
      public int to() {
        return neighbours[edge];
      }

      @Override
      public long cost() {
        return sorted.cost(node, neighbours[edge]);
      }
    };
  }

  @Override
  public Graph reversed() {
    ListingOrder known = reversed;
    if (known == null) {
      known = new ListingOrder(sorted.reversed(), to, from);
      reversed = known;
    }
    return known;
  }
}
