package org.sightline.algorithm.search.journal;

import java.util.ArrayList;
import java.util.List;
import org.sightline.trace.Sorted;

/** Copies of the open list. The longer the list is, the fewer copies are made, to save memory. */
public final class Snapshots {
  private static final int FEWEST_EXPANSIONS = 64;

  /** An open list, as far as a copy needs it. */
  public interface Source {
    int size();

    /** Returns the nodes in the order in which they are stored. */
    int[] nodes();

    long comparisons();
  }

  /** The open list just after a step. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never written to.
  public record Snapshot(int step, int[] nodes, long comparisons) {}

  private final List<Snapshot> kept = new ArrayList<>();
  private int expansionsSince;

  Snapshots() {
    kept.add(new Snapshot(-1, new int[0], 0));
  }

  void takeIfDue(int step, Source list) {
    if (++expansionsSince >= Math.max(FEWEST_EXPANSIONS, list.size())) {
      kept.add(new Snapshot(step, list.nodes(), list.comparisons()));
      expansionsSince = 0;
    }
  }

  /** The last copy made by the end of a step. Before the first step, the list is empty. */
  public Snapshot lastBy(int step) {
    return kept.get(Sorted.lastAtMost(kept.size(), i -> kept.get(i).step(), step));
  }
}
