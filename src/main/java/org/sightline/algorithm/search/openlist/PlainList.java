package org.sightline.algorithm.search.openlist;

/** A priority queue kept in order of arrival, and scanned from end to end for the best. */
public final class PlainList extends PriorityList {
  @Override
  void insert(long f, long tie) {
    makeRoomFor(size);
    priorities[size] = f;
    ties[size] = tie;
  }

  @Override
  void decrease(long f, long tie) {
    int slot = size - 1;
    while (nodeAt(slot) != nodeOf(tie)) {
      slot--;
    }
    priorities[slot] = f;
  }

  @Override
  int extract() {
    int best = 0;
    for (int slot = 1; slot < size; slot++) {
      if (better(priorities[slot], ties[slot], priorities[best], ties[best]) == 1) {
        best = slot;
      }
    }
    comparisons += size - 1;
    int node = nodeAt(best);
    System.arraycopy(priorities, best + 1, priorities, best, size - 1 - best);
    System.arraycopy(ties, best + 1, ties, best, size - 1 - best);
    return node;
  }
}
