package org.sightline.algorithm.search.hierarchy;

import java.util.Arrays;
import org.sightline.algorithm.search.graph.Edges;

/** The edges that leave one node of the abstract graph. It is filled once and then only read. */
final class Links {
  private int[] ends;
  private long[] costs;
  private int size;

  Links(int room) {
    ends = new int[room];
    costs = new long[room];
  }

  void add(int to, long cost) {
    if (size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * size + 1);
      costs = Arrays.copyOf(costs, ends.length);
    }
    ends[size] = to;
    costs[size++] = cost;
  }

  /** Returns a copy that has room for exactly so many more edges. */
  Links copy(int spare) {
    Links copy = new Links(size + spare);
    for (int i = 0; i < size; i++) {
      copy.add(ends[i], costs[i]);
    }
    return copy;
  }

  /** Returns a copy with one more edge. */
  Links with(int to, long cost) {
    Links more = copy(1);
    more.add(to, cost);
    return more;
  }

  int size() {
    return size;
  }

  Edges edges() {
    return new Edges() {
      private int at = -1;

      @Override
      public boolean next() {
        return ++at < size;
      }

      @Override
      public int to() {
        return ends[at];
      }

      @Override
      public long cost() {
        return costs[at];
      }
    };
  }
}
