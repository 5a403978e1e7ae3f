package org.sightline.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sightline.world.CellGrid;

/** What a search knows about each cell. The arrays serve search after search without clearing. */
final class Nodes {
  static final int NO_PARENT = -1;

  final int[] slots;
  private final long[] costs;
  private final int[] parents;

  /**
   * {@code search} for an open cell, one more for a closed one, and anything less for a new one.
   */
  private final byte[] stamps;

  private int search;
  private @Nullable BucketList buckets;

  Nodes(int cells) {
    slots = new int[cells];
    costs = new long[cells];
    parents = new int[cells];
    stamps = new byte[cells];
  }

  BucketList buckets(Estimate estimate) {
    buckets = buckets == null ? new BucketList(estimate, this) : buckets.emptied(estimate);
    return buckets;
  }

  int capacity() {
    return stamps.length;
  }

  void forget() {
    if (search > Byte.MAX_VALUE - 4) {
      Arrays.fill(stamps, (byte) 0);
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

  /** A bit for each move to a cell that is not closed, worked out with no branches. */
  int notClosedAround(CellGrid grid, int cell) {
    int closed = 0;
    for (int move = 0; move < 8; move++) {
      closed |= ((search - stamps[grid.neighbour(cell, move)]) >>> 31) << move;
    }
    return ~closed;
  }

  long g(int cell) {
    return costs[cell];
  }

  int parent(int cell) {
    return parents[cell];
  }

  void open(int cell, long g, int parent) {
    stamps[cell] = (byte) search;
    costs[cell] = g;
    parents[cell] = parent;
  }

  void close(int cell) {
    stamps[cell] = (byte) (search + 1);
  }
}
