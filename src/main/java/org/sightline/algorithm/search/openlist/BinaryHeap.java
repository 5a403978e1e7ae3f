package org.sightline.algorithm.search.openlist;

/** A priority queue in which each entry is better than its two children, so the best is first. */
public final class BinaryHeap extends PriorityList {
  /** The slot of each open node. */
  private final int[] slots;

  public BinaryHeap(int graphSize) {
    slots = new int[graphSize];
  }

  @Override
  void insert(long f, long tie) {
    makeRoomFor(size);
    siftUp(size, f, tie);
  }

  @Override
  void decrease(long f, long tie) {
    int slot = slots[nodeOf(tie)];
    siftUp(slot, f, ties[slot]);
  }

  /**
   * Removes the best entry. The better child moves up into the hole, all the way down, and the last
   * entry rises from there. It seldom rises far, so this saves about half the comparisons.
   */
  @Override
  int extract() {
    int best = nodeAt(0);
    int last = size - 1;
    int slot = 0;
    int compared = 0;
    for (int child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last) {
        compared++;
        child += better(priorities[child + 1], ties[child + 1], priorities[child], ties[child]);
      }
      write(slot, priorities[child], ties[child]);
      slot = child;
    }
    comparisons += compared;
    siftUp(slot, priorities[last], ties[last]);
    return best;
  }

  private void siftUp(int from, long f, long tie) {
    int slot = from;
    int compared = 0;
    while (slot > 0) {
      int parent = (slot - 1) >> 1;
      compared++;
      if (better(f, tie, priorities[parent], ties[parent]) == 0) {
        break;
      }
      write(slot, priorities[parent], ties[parent]);
      slot = parent;
    }
    write(slot, f, tie);
    comparisons += compared;
  }

  private void write(int slot, long f, long tie) {
    priorities[slot] = f;
    ties[slot] = tie;
    slots[nodeOf(tie)] = slot;
  }
}
