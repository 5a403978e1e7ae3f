package org.sightline.algorithm.search.openlist;

import java.util.Arrays;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.Snapshots;
import org.sightline.world.Cancellation;

/** The frontier: the nodes that have been reached and wait to be expanded. */
public abstract class OpenList implements Snapshots.Source {
  private static final int EXPANSIONS_BETWEEN_CHECKS = 1 << 10;

  Journal journal = Journal.OFF;
  int size;
  long comparisons;
  private int peak;
  private int removed;

  OpenList() {}

  /** Empties the list for another search, which is quicker than growing a new list. */
  public void restart(Journal next) {
    journal = next;
    comparisons = size = peak = removed = 0;
  }

  public final boolean isEmpty() {
    return size == 0;
  }

  @Override
  public final int size() {
    return size;
  }

  /** Returns how many times two entries have been compared. */
  @Override
  public final long comparisons() {
    return comparisons;
  }

  /** Returns the most nodes that the list has held at once. */
  public final int peak() {
    return peak;
  }

  /** Returns how many nodes have been removed to be expanded. */
  public final int removed() {
    return removed;
  }

  @Override
  public final int[] nodes() {
    int[] nodes = new int[size];
    Arrays.setAll(nodes, this::nodeAt);
    return nodes;
  }

  abstract int nodeAt(int slot);

  /** Does to this list what a recorded change did to the search's own. */
  abstract void repeat(Change change, int node, long f, long h);

  final void added(int node) {
    peak = Math.max(peak, ++size);
    journal.mark(node, Change.OPENED);
  }

  /** Counts the removal of a node that is no longer stored, and returns that node. */
  final int handOver(int node) {
    size--;
    if (++removed % EXPANSIONS_BETWEEN_CHECKS == 0) {
      Cancellation.check();
    }
    journal.expanding(this);
    return node;
  }
}
