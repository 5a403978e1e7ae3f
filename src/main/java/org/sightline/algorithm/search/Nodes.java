package org.sightline.algorithm.search;

import java.util.Arrays;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.Field;
import org.sightline.algorithm.search.journal.Journal;

/**
 * What a search knows about each node: its g, its parent, and whether it is new, open or closed.
 * The arrays serve search after search without being cleared.
 */
public final class Nodes {
  public static final int NO_PARENT = -1;

  /** A number above any g, even that of a costly diagonal into every cell of the largest map. */
  private static final long BAND = 1L << 52;

  private final int[] parents;

  /**
   * Each node's g, added to the floor of a band of numbers. An open node is in the band above
   * {@link #floor}, and a closed node is in the band below. Each search lowers the floor, so the
   * marks of earlier searches lie above both bands and count as new.
   */
  private final long[] marks;

  private long floor = -2 * BAND;
  private Journal journal = Journal.OFF;

  public Nodes(int graphSize) {
    parents = new int[graphSize];
    marks = new long[graphSize];
  }

  public int capacity() {
    return marks.length;
  }

  /** Makes every node new, for a search that writes to this journal. */
  public void restart(Journal next) {
    journal = next;
    if (floor < Long.MIN_VALUE / 2) {
      Arrays.fill(marks, 0);
      floor = 0;
    }
    floor -= 2 * BAND;
  }

  public boolean isNew(int node) {
    return marks[node] >= floor + BAND;
  }

  public boolean isClosed(int node) {
    return marks[node] < floor;
  }

  /** The cost of the best way known to a node that is not new. */
  public long g(int node) {
    return marks[node] & (BAND - 1);
  }

  /** Returns 1 if a node is new or is open with a higher g, and otherwise 0, without a branch. */
  public int wouldImprove(int node, long g) {
    return (int) ((floor + g - marks[node]) >>> 63);
  }

  public int parent(int node) {
    return parents[node];
  }

  /** Notes a way to a node, which is then neither new nor closed. */
  void set(int node, long g, int parent) {
    marks[node] = floor + g;
    parents[node] = parent;
    journal.write(node, Field.G, g);
    journal.write(node, Field.PARENT, parent);
  }

  void close(int node) {
    marks[node] -= BAND;
    journal.mark(node, Change.CLOSED);
  }

  /** Returns the nodes from the start to {@code end}, each the parent of the next. */
  public int[] pathTo(int end) {
    int length = 0;
    for (int node = end; node != NO_PARENT; node = parent(node)) {
      length++;
    }
    int[] path = new int[length];
    for (int node = end; node != NO_PARENT; node = parent(node)) {
      path[--length] = node;
    }
    return path;
  }
}
