package org.sightline.algorithm.search.openlist;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.sightline.algorithm.search.journal.Journal;

/**
 * The priority queue for A* on a grid that is not recorded, with a weight of at most 1. It gives
 * the nodes in the same order as the heap, but sorts only those whose f is nearly the lowest. The
 * rest wait in buckets by f. A node that is made cheaper is added again, and its old entry is
 * dropped when it comes up.
 */
public final class BucketList extends PriorityList {
  /** A bucket is about a hundredth of a move wide. */
  private static final int WIDTH_BITS = 17;

  /**
   * With a weight of at most 1, one move cannot raise f by this many buckets, so they form a ring.
   * The most that it can add is a diagonal into the costliest ground and, with landmarks, the way
   * back.
   */
  private static final int BUCKETS = 4096;

  private final IntPredicate isClosed;
  private final int[] firsts = new int[BUCKETS];
  private final long[] occupied = new long[BUCKETS / Long.SIZE];

  /** Three longs for each entry that waits: its f, its tie, and where the next is, or 0. */
  private long[] waiting = new long[3 * 128];

  private int used = 3;
  private int free;

  /** The bucket whose entries, with any lower entries, are in the small heap. */
  private long bucket = -1;

  private int sorted;
  private boolean hasFront;
  private long frontCost;
  private long frontTie;

  public BucketList(IntPredicate isClosed) {
    this.isClosed = isClosed;
  }

  @Override
  public void restart(Journal next) {
    super.restart(next);
    for (int word = 0; word < occupied.length; word++) {
      for (; occupied[word] != 0; occupied[word] &= occupied[word] - 1) {
        firsts[(word << 6) + Long.numberOfTrailingZeros(occupied[word])] = 0;
      }
    }
    used = 3;
    bucket = -1;
    hasFront = false;
    free = sorted = 0;
  }

  @Override
  void decrease(long f, long tie) {
    insert(f, tie);
  }

  @Override
  void insert(long f, long tie) {
    if (bucket < 0) {
      bucket = f >> WIDTH_BITS;
    }
    if (f >> WIDTH_BITS <= bucket) {
      offer(f, tie);
    } else {
      defer(f, tie);
    }
  }

  private void defer(long f, long tie) {
    int entry = free;
    if (entry != 0) {
      free = (int) waiting[entry + 2];
    } else {
      entry = used;
      used += 3;
      if (used > waiting.length) {
        waiting = Arrays.copyOf(waiting, 4 * waiting.length);
      }
    }
    int index = (int) (f >> WIDTH_BITS) & (BUCKETS - 1);
    waiting[entry] = f;
    waiting[entry + 1] = tie;
    waiting[entry + 2] = firsts[index];
    firsts[index] = entry;
    occupied[index >> 6] |= 1L << index;
  }

  @Override
  int extract() {
    if (hasFront) {
      hasFront = false;
      return nodeOf(frontTie);
    }
    while (true) {
      while (sorted == 0) {
        openNextBucket();
      }
      int node = pop();
      if (!isClosed.test(node)) {
        return node;
      }
    }
  }

  private void openNextBucket() {
    int index;
    long ahead;
    do {
      index = (int) ++bucket & (BUCKETS - 1);
      ahead = occupied[index >> 6] >>> index;
      bucket += ahead == 0 ? 63 - (index & 63) : Long.numberOfTrailingZeros(ahead);
    } while (ahead == 0);
    index = (int) bucket & (BUCKETS - 1);
    for (int entry = firsts[index]; entry != 0; ) {
      if (!isClosed.test(nodeOf(waiting[entry + 1]))) {
        push(waiting[entry], waiting[entry + 1]);
      }
      int next = (int) waiting[entry + 2];
      waiting[entry + 2] = free;
      free = entry;
      entry = next;
    }
    firsts[index] = 0;
    occupied[index >> 6] &= ~(1L << index);
  }

  /** A new entry is most often the very next one taken, so the best stands in front of the heap. */
  private void offer(long f, long tie) {
    if (!hasFront && (sorted == 0 || better(f, tie, priorities[0], ties[0]) == 1)) {
      hasFront = true;
    } else if (hasFront && better(f, tie, frontCost, frontTie) == 1) {
      push(frontCost, frontTie);
    } else {
      push(f, tie);
      return;
    }
    frontCost = f;
    frontTie = tie;
  }

  private void push(long f, long tie) {
    makeRoomFor(sorted + 1);
    rise(sorted++, f, tie);
  }

  private void rise(int from, long f, long tie) {
    int slot = from;
    for (int parent = (slot - 1) >> 1;
        slot > 0 && better(f, tie, priorities[parent], ties[parent]) == 1;
        parent = (slot - 1) >> 1) {
      priorities[slot] = priorities[parent];
      ties[slot] = ties[parent];
      slot = parent;
    }
    priorities[slot] = f;
    ties[slot] = tie;
  }

  private int pop() {
    int best = nodeAt(0);
    int last = --sorted;
    int slot = 0;
    // The last entry is still in place, so a left child always has a sibling to compare with.
    for (int child = 1; child < last; child = 2 * slot + 1) {
      child += better(priorities[child + 1], ties[child + 1], priorities[child], ties[child]);
      priorities[slot] = priorities[child];
      ties[slot] = ties[child];
      slot = child;
    }
    if (slot < last) {
      rise(slot, priorities[last], ties[last]);
    }
    return best;
  }
}
