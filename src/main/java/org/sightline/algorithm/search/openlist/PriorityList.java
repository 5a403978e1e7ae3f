package org.sightline.algorithm.search.openlist;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.Field;
import org.sightline.algorithm.search.journal.Journal;

/**
 * An open list that is a priority queue. Its best node has the lowest f, then the lowest h, then
 * the lowest number, which on a grid is reading order.
 */
public abstract class PriorityList extends OpenList {
  /** Each entry's f. */
  long[] priorities = new long[32];

  /** Each entry's h and node in one, so that a single comparison settles a tie. */
  long[] ties = new long[32];

  /** Ranks entries with equal f, the lower rank first. A rank must be below 2^38. */
  public interface TieBreak {
    /** Returns a node's rank. {@code arrival} is the number of entries added before it. */
    long rank(int node, int arrival);
  }

  private @Nullable TieBreak tieBreak;
  private int arrivals;

  PriorityList() {}

  @Override
  public void restart(Journal next) {
    super.restart(next);
    tieBreak = null;
    arrivals = 0;
  }

  /**
   * Breaks ties by a rule, and not by h, until the list is restarted. An entry that is made cheaper
   * keeps its rank.
   */
  public final void breakTiesBy(TieBreak rule) {
    tieBreak = rule;
  }

  /** Adds a node that is not in the list. */
  public final void add(int node, long f, long h) {
    long rank = h;
    if (tieBreak != null) {
      rank = tieBreak.rank(node, arrivals++);
      journal.write(node, Field.TIE, rank);
    }
    insert(f, tie(node, rank));
    journal.write(node, Field.F, f);
    journal.write(node, Field.H, h);
    added(node);
  }

  /** Gives a node that is in the list a lower f. */
  public final void lower(int node, long f, long h) {
    decrease(f, tie(node, h));
    journal.write(node, Field.F, f);
    journal.mark(node, Change.MADE_CHEAPER);
  }

  /** Adds or lowers a node, for a search whose pseudocode has one row for both. */
  public final void addOrLower(boolean isNew, int node, long f, long h) {
    if (isNew) {
      add(node, f, h);
    } else {
      lower(node, f, h);
    }
  }

  public final int removeBest() {
    return handOver(extract());
  }

  /** Stores one more entry than {@link #size} says. */
  abstract void insert(long f, long tie);

  abstract void decrease(long f, long tie);

  /** Takes out the best of the {@link #size} entries, and returns its node. */
  abstract int extract();

  @Override
  final void repeat(Change change, int node, long f, long h) {
    switch (change) {
      case OPENED, REOPENED -> add(node, f, h);
      case CUT_OFF -> throw new IllegalArgumentException("It was never in the list");
      case MADE_CHEAPER -> lower(node, f, h);
      case CLOSED -> removeBest();
    }
  }

  @Override
  final int nodeAt(int slot) {
    return nodeOf(ties[slot]);
  }

  final void makeRoomFor(int slot) {
    if (slot >= ties.length) {
      priorities = Arrays.copyOf(priorities, 2 * slot);
      ties = Arrays.copyOf(ties, 2 * slot);
    }
  }

  private static long tie(int node, long h) {
    return h << Graph.NODE_BITS | node;
  }

  static int nodeOf(long tie) {
    return (int) tie & Graph.NODE_MASK;
  }

  /** Returns 1 if the first entry is better and otherwise 0, with no branch to mispredict. */
  static int better(long f, long tie, long otherF, long otherTie) {
    return (int) ((f - otherF + ((tie - otherTie) >> 63)) >>> 63);
  }
}
