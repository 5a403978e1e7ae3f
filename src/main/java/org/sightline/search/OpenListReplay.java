package org.sightline.search;

import java.util.stream.IntStream;

/** Rebuilds the open list of any step by running the real one on from the nearest snapshot. */
final class OpenListReplay {
  private final Query query;
  private final Journal journal;
  private int[] slots = new int[0];

  OpenListReplay(Query query, Journal journal) {
    this.query = query;
    this.journal = journal;
  }

  synchronized Journal.Snapshot at(int step) {
    if (slots.length == 0) {
      slots = new int[query.grid().size()];
    }
    int last = journal.lastChange(step);
    Journal.Snapshot snapshot = journal.snapshotBy(last);
    OpenList open = OpenList.of(query, slots);
    // Entries added in their stored order stay where they are put, in a heap as in a list.
    IntStream.of(snapshot.cells())
        .forEach(
            cell ->
                open.add(
                    cell, journal.g(journal.lastChange(cell, journal.stepOf(snapshot.change())))));
    open.comparisons = snapshot.comparisons();
    for (int change = snapshot.change() + 1; change <= last; change++) {
      if (journal.closes(change)) {
        open.takeBest();
      } else if (journal.before(change) == Journal.NEVER) {
        open.add(journal.cellOf(change), journal.g(change));
      } else {
        open.improve(journal.cellOf(change), journal.g(change));
      }
    }
    return new Journal.Snapshot(last, open.cells(), open.comparisons);
  }
}
