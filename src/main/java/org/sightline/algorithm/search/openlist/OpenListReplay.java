package org.sightline.algorithm.search.openlist;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.ChangeLog;
import org.sightline.algorithm.search.journal.Field;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.Snapshots.Snapshot;

/** Rebuilds the open list of any step, by replaying the changes since the nearest snapshot. */
public final class OpenListReplay {
  private final Journal journal;
  private final Supplier<OpenList> lists;

  /** The list to replay into. It is made on first use, since most recordings are never read. */
  private @Nullable OpenList list;

  /** The last answer. A moment's sentence, picture and panel all ask for the same step. */
  private Snapshot latest;

  /** Prepares a replay. {@code lists} makes the kind of list that the search used. */
  public OpenListReplay(Journal journal, Supplier<OpenList> lists) {
    this.journal = journal;
    this.lists = lists;
    latest = journal.snapshots().lastBy(-1);
  }

  public synchronized Snapshot at(int step) {
    ChangeLog changes = journal.changes();
    if (changes.lastBy(latest.step()) != changes.lastBy(step)) {
      latest = runOn(journal.snapshots().lastBy(step), step);
    }
    return latest;
  }

  private Snapshot runOn(Snapshot from, int step) {
    ChangeLog changes = journal.changes();
    OpenList open = list == null ? lists.get() : list;
    list = open;
    open.restart(Journal.OFF);
    int copied = changes.lastBy(from.step());
    // Entries added in their stored order stay where they are put, in a heap as in a list.
    for (int node : from.nodes()) {
      repeat(open, Change.OPENED, changes.lastTo(node, copied));
    }
    open.comparisons = from.comparisons();
    for (int change = copied + 1, last = changes.lastBy(step); change <= last; change++) {
      if (changes.kind(change) != Change.CUT_OFF) {
        repeat(open, changes.kind(change), change);
      }
    }
    return new Snapshot(step, open.nodes(), open.comparisons());
  }

  private void repeat(OpenList open, Change kind, int change) {
    ChangeLog changes = journal.changes();
    open.repeat(
        kind,
        changes.node(change),
        changes.value(change, Field.F).orElse(0),
        changes.value(change, Field.TIE).orElseGet(() -> changes.value(change, Field.H).orElse(0)));
  }
}
