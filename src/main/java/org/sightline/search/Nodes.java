package org.sightline.search;

import java.util.Arrays;

/** What a search knows about each cell. The arrays serve search after search without clearing. */
final class Nodes {
  static final int NO_PARENT = -1;

  final int[] slots;
  private final long[] costs;
  private final int[] parents;

  /**
   * {@code search} for an open cell, one more for a closed one, and anything less for a new one.
   */
  private final int[] stamps;

  private int search;

  Nodes(int cells) {
    slots = new int[cells];
    costs = new long[cells];
    parents = new int[cells];
    stamps = new int[cells];
  }

  int capacity() {
    return stamps.length;
  }

  void forget() {
    if (search > Integer.MAX_VALUE - 4) {
      Arrays.fill(stamps, 0);
      search = 0;
    }
    search += 2;
  }

  boolean isNew(int cell) {
    return stamps[cell] < search;
  }

  boolean isClosed(int cell) {
    return stamps[cell] > search;
  }

  long g(int cell) {
    return costs[cell];
  }

  int parent(int cell) {
    return parents[cell];
  }

  void open(int cell, long g, int parent) {
    stamps[cell] = search;
    costs[cell] = g;
    parents[cell] = parent;
  }

  void close(int cell) {
    stamps[cell] = search + 1;
  }
}
