package org.sightline.algorithm.search.incremental;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.sightline.algorithm.search.journal.Field;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.Snapshots;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.world.Cancellation;

/** A priority queue from which any node can be taken out. */
final class KeyQueue implements Snapshots.Source {
  /** The f that the journal gives a node which is not queued. */
  static final long NOT_QUEUED = -1;

  private final NavigableSet<Key> sorted = new TreeSet<>();
  private final Map<Integer, Key> keys = new HashMap<>();
  private final Journal journal;
  private int peak;
  private int expanded;

  KeyQueue(List<Key> earlier, Journal journal) {
    this.journal = journal;
    sorted.addAll(earlier);
    earlier.forEach(key -> keys.put(key.node(), key));
    peak = earlier.size();
  }

  boolean isEmpty() {
    return sorted.isEmpty();
  }

  Key best() {
    return sorted.first();
  }

  Key removeBest() {
    Key best = best();
    remove(best.node());
    return best;
  }

  void add(Key key) {
    sorted.add(key);
    keys.put(key.node(), key);
    peak = Math.max(peak, sorted.size());
    journal.write(key.node(), Field.F, key.first());
    journal.write(key.node(), Field.TIE, key.second());
  }

  /** Removes a node if it is queued. */
  void remove(int node) {
    Key key = keys.remove(node);
    if (key != null) {
      sorted.remove(key);
      journal.write(node, Field.F, NOT_QUEUED);
    }
  }

  void countExpansion() {
    Cancellation.check();
    expanded++;
    journal.expanding(this);
  }

  int expanded() {
    return expanded;
  }

  int peak() {
    return peak;
  }

  List<Key> keys() {
    return List.copyOf(sorted);
  }

  @Override
  public int size() {
    return sorted.size();
  }

  @Override
  public int[] nodes() {
    return sorted.stream().mapToInt(Key::node).toArray();
  }

  @Override
  public long comparisons() {
    return SearchResult.UNCOUNTED;
  }
}
