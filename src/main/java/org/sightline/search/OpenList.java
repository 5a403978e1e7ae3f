package org.sightline.search;

import java.util.Arrays;

/**
 * The cells that wait to be expanded. Unless it is a queue or a stack, the best has the lowest f,
 * then the lowest h, then the highest row on the map, then the leftmost column.
 */
abstract class OpenList {
  /** Enough bits for the number of any cell of the largest map. */
  static final int CELL_BITS = 25;

  static final int CELL_MASK = (1 << CELL_BITS) - 1;

  Estimate estimate;

  /** Each entry's f. */
  long[] costs = new long[32];

  /** Each entry's h and cell number in one, so that a single comparison settles a tie. */
  long[] ties = new long[32];

  int size;
  long comparisons;
  int peak;

  OpenList(Estimate estimate) {
    this.estimate = estimate;
  }

  /** Takes {@code slots} as scratch space, an int for each cell of the grid. */
  static OpenList of(Query query, int[] slots) {
    Estimate estimate = new Estimate(query);
    return switch (OpenListView.Kind.of(query.options())) {
      case HEAP -> new BinaryHeap(estimate, slots);
      case LIST -> new PlainList(estimate, PlainList.Pick.BEST);
      case QUEUE -> new CellQueue(estimate);
      case STACK -> new PlainList(estimate, PlainList.Pick.LAST);
    };
  }

  final void add(int cell, long g) {
    if (size + 1 >= costs.length) {
      grow();
    }
    peak = Math.max(peak, size + 1);
    put(size++, cell, g);
  }

  final void grow() {
    costs = Arrays.copyOf(costs, 2 * costs.length);
    ties = Arrays.copyOf(ties, 2 * ties.length);
  }

  /** Gives a cell that is already here a lower g. */
  final void improve(int cell, long g) {
    put(slotOf(cell), cell, g);
  }

  private void put(int slot, int cell, long g) {
    long h = estimate.unweighted(cell);
    place(slot, estimate.f(g, h), h << CELL_BITS | cell);
  }

  abstract int takeBest();

  abstract int slotOf(int cell);

  /** Writes an entry into a slot that is new, or whose entry was no better. */
  abstract void place(int slot, long f, long tie);

  /**
   * 1 if the first entry is better and 0 if not, with no branch for the processor to mispredict.
   */
  static int better(long f, long tie, long otherF, long otherTie) {
    return (int) ((f - otherF + ((tie - otherTie) >> 63)) >>> 63);
  }

  int cellAt(int slot) {
    return (int) ties[slot] & CELL_MASK;
  }

  /** The cells in the order in which they are stored. */
  final int[] cells() {
    int[] cells = new int[size];
    Arrays.setAll(cells, this::cellAt);
    return cells;
  }
}
