package org.sightline.algorithm.search.graph;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A graph that keeps its edges in arrays, sorted by their ends. It keeps only the cheapest of
 * parallel edges.
 */
public final class ListedGraph implements Graph {
  /** The slot at which each node's edges begin, and then the number of edges. */
  private final int[] firsts;

  private final int[] targets;
  private final long[] costs;
  private volatile @Nullable ListedGraph reversed;

  /** Edge i leads from {@code from[i]} to {@code to[i]}. */
  public ListedGraph(int size, int[] from, int[] to, long[] cost) {
    firsts = new int[size + 1];
    targets = new int[from.length];
    costs = new long[from.length];
    int kept = 0;
    int last = -1;
    for (int edge :
        sortedBy(from, sortedBy(to, IntStream.range(0, to.length).toArray(), size), size)) {
      if (last >= 0 && from[edge] == from[last] && to[edge] == to[last]) {
        costs[kept - 1] = Math.min(costs[kept - 1], cost[edge]);
      } else {
        targets[kept] = to[edge];
        costs[kept++] = cost[edge];
        firsts[from[edge] + 1]++;
      }
      last = edge;
    }
    for (int node = 0; node < size; node++) {
      firsts[node + 1] += firsts[node];
    }
  }

  /** Sorts edges by a key, with a stable counting sort. */
  static int[] sortedBy(int[] keys, int[] edges, int size) {
    int[] slots = new int[size + 1];
    for (int key : keys) {
      slots[key + 1]++;
    }
    for (int key = 0; key < size; key++) {
      slots[key + 1] += slots[key];
    }
    int[] sorted = new int[edges.length];
    for (int edge : edges) {
      sorted[slots[keys[edge]]++] = edge;
    }
    return sorted;
  }

  @Override
  public int size() {
    return firsts.length - 1;
  }

  @Override
  public Edges edgesFrom(int node) {
    return new Edges() {
      private final int end = firsts[node + 1];
      private int edge = firsts[node] - 1;

      @Override
      public boolean next() {
        return ++edge < end;
      }

      @Override
      public int to() {
        return targets[edge];
      }

      @Override
      public long cost() {
        return costs[edge];
      }
    };
  }

  /** The cost of the edge between two nodes that have one. */
  public long cost(int from, int to) {
    return costs[Arrays.binarySearch(targets, firsts[from], firsts[from + 1], to)];
  }

  @Override
  public ListedGraph reversed() {
    ListedGraph known = reversed;
    if (known == null) {
      int[] sources = new int[firsts[size()]];
      for (int node = 0; node < size(); node++) {
        Arrays.fill(sources, firsts[node], firsts[node + 1], node);
      }
      known = new ListedGraph(size(), Arrays.copyOf(targets, sources.length), sources, costs);
      reversed = known;
    }
    return known;
  }
}
