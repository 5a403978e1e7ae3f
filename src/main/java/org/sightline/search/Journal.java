package org.sightline.search;

import java.util.ArrayList;
import java.util.List;
import org.sightline.trace.Line;
import org.sightline.trace.Sorted;

/**
 * A search's writes, in primitive arrays. Each write links to the same cell's last one, so any cell
 * can be read as it was at any step, and seeking replays nothing.
 */
final class Journal {
  static final int NEVER = -1;

  /** A snapshot costs an int an entry, so they are spaced by the open list's size. */
  private static final int CHANGES_AN_ENTRY = 2;

  private static final int FEWEST_CHANGES = 256;

  /** The open list just after a change. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never written to.
  record Snapshot(int change, int[] cells, long comparisons) {}

  private final StepLog steps;
  private final int side;

  private final ChangeLog changes = new ChangeLog();

  /** One more than each cell's last change, negated if that closes it; 0 for none. */
  private final int[] latest;

  private final List<Snapshot> snapshots = new ArrayList<>();
  private int lastSnapshot = NEVER;

  Journal(int cells, StepLog steps, int side) {
    this.steps = steps;
    this.side = side;
    latest = new int[cells];
    snapshots.add(new Snapshot(NEVER, new int[0], 0));
  }

  void step(Line line, int cell) {
    steps.add(side, line, cell);
  }

  void milestone(Line line, int cell) {
    steps.milestones.add(steps.size());
    steps.keep(side, line, cell);
  }

  /** Notes a write, which belongs to the step that is noted next. */
  void change(int cell, long g, int parent, boolean closes) {
    changes.add(steps.size(), closes ? ~cell : cell, parent, g, Math.abs(latest[cell]) - 1);
    latest[cell] = closes ? -changes.size() : changes.size();
  }

  /** Notes that a cell has just been taken from the open list. */
  void taken(OpenList open) {
    steps.taken(side, open.size);
    int change = changes.size() - 1;
    if (change - lastSnapshot >= Math.max(FEWEST_CHANGES, CHANGES_AN_ENTRY * open.size)) {
      snapshots.add(new Snapshot(change, open.cells(), open.comparisons));
      lastSnapshot = change;
    }
  }

  /** The last change to any cell by the end of a step. */
  int lastChange(int step) {
    return Sorted.lastAtMost(changes.size(), changes::step, step);
  }

  /** The last change to one cell by the end of a step, or {@link #NEVER}. */
  int lastChange(int cell, int step) {
    int change = Math.abs(latest[cell]) - 1;
    while (change != NEVER && changes.step(change) > step) {
      change = changes.earlier(change);
    }
    return change;
  }

  /** What a cell was just after a change. Most cells need no look at the log. */
  Front.State state(int cell, int asOf) {
    int change = Math.abs(latest[cell]) - 1;
    if (latest[cell] < 0 && change <= asOf) {
      return Front.State.CLOSED;
    }
    while (change > asOf) {
      change = changes.earlier(change);
    }
    return change == NEVER ? Front.State.UNSEEN : Front.State.OPEN;
  }

  Snapshot snapshotBy(int change) {
    return snapshots.get(
        Sorted.lastAtMost(snapshots.size(), i -> snapshots.get(i).change(), change));
  }

  int stepOf(int change) {
    return changes.step(change);
  }

  int cellOf(int change) {
    return closes(change) ? ~changes.cell(change) : changes.cell(change);
  }

  boolean closes(int change) {
    return changes.cell(change) < 0;
  }

  long g(int change) {
    return changes.g(change);
  }

  int parent(int change) {
    return changes.parent(change);
  }

  /** The change to the same cell before this one, or {@link #NEVER}. */
  int before(int change) {
    return changes.earlier(change);
  }
}
