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

  /** Returns a copy with one more edge, which comes first. */
  Links with(int to, long cost) {
    Links more = new Links(size + 1);
    more.add(to, cost);
    for (int i = 0; i < size; i++) {
      more.add(ends[i], costs[i]);
    }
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
