package org.sightline.search;

/** An open list in which each entry is better than its two children, so the best is the first. */
final class BinaryHeap extends OpenList {
  private final int[] slots;

  BinaryHeap(Estimate estimate, int[] slots) {
    super(estimate);
    this.slots = slots;
  }

  @Override
  int slotOf(int cell) {
    return slots[cell];
  }

  @Override
  void place(int from, long f, long tie) {
    int slot = from;
    while (slot > 0) {
      int parent = (slot - 1) >> 1;
      if (!isBetter(f, tie, costs[parent], ties[parent])) {
        break;
      }
      write(slot, costs[parent], ties[parent]);
      slot = parent;
    }
    write(slot, f, tie);
  }

  @Override
  int takeBest() {
    int best = cellAt(0);
    long f = costs[--size];
    long tie = ties[size];
    int slot = 0;
    for (int child = 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size
          && isBetter(costs[child + 1], ties[child + 1], costs[child], ties[child])) {
        child++;
      }
      if (!isBetter(costs[child], ties[child], f, tie)) {
        break;
      }
      write(slot, costs[child], ties[child]);
      slot = child;
    }
    write(slot, f, tie);
    return best;
  }

  private void write(int slot, long f, long tie) {
    costs[slot] = f;
    ties[slot] = tie;
    slots[(int) tie & CELL_MASK] = slot;
  }
}
