package org.sightline.algorithm.search.recording;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.ChangeLog;

/** A search of paths at one step, summed up node by node. */
final class PathTally {
  private final RecordedSide side;
  private final int asOf;
  private final Map<Integer, Integer> expansions = new HashMap<>();

  /** For each node that this round has reached, the change that stands for it. */
  private final Map<Integer, Integer> shown = new HashMap<>();

  private int repeats;

  PathTally(RecordedSide side, int step) {
    this.side = side;
    ChangeLog changes = side.changes();
    asOf = changes.lastBy(step);
    int firstOfRound = side.firstChangeAt(step);
    int current = ChangeLog.NEVER;
    for (int change = 0; change <= asOf; change++) {
      int node = side.nodeOf(changes.node(change));
      if (changes.kind(change) == Change.CLOSED) {
        repeats += expansions.merge(node, 1, Integer::sum) > 1 ? 1 : 0;
        if (change >= firstOfRound) {
          shown.put(node, change);
          current = change;
        }
      } else if (change >= firstOfRound) {
        shown.putIfAbsent(node, change);
      }
    }
    // A node shows the path that is being expanded or, failing that, its best open path.
    List<NodeRecord> open = side.openListAt(step).bestFirst();
    for (int i = open.size() - 1; i >= 0; i--) {
      shown.put(side.nodeOf(open.get(i).entry()), changes.lastTo(open.get(i).entry(), asOf));
    }
    if (current != ChangeLog.NEVER) {
      shown.put(side.nodeOf(changes.node(current)), current);
    }
  }

  /** Returns the last change that was counted. */
  int asOf() {
    return asOf;
  }

  int repeats() {
    return repeats;
  }

  int expansionsOf(int node) {
    return expansions.getOrDefault(node, 0);
  }

  Optional<NodeRecord> recordOf(int node) {
    return Optional.ofNullable(shown.get(node)).map(side::describe);
  }

  RecordedSide.State stateOf(int node) {
    Integer change = shown.get(node);
    Change kind = change == null ? Change.CUT_OFF : side.changes().kind(change);
    if (kind == Change.CUT_OFF) {
      return expansions.containsKey(node) ? RecordedSide.State.EARLIER : RecordedSide.State.UNSEEN;
    }
    return kind == Change.CLOSED ? RecordedSide.State.CLOSED : RecordedSide.State.OPEN;
  }
}
