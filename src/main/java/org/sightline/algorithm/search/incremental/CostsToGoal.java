package org.sightline.algorithm.search.incremental;

import org.sightline.algorithm.search.journal.Field;
import org.sightline.algorithm.search.journal.Journal;

/** Each node's g and rhs, while a search changes them. */
record CostsToGoal(PagedLongs.Editor gs, PagedLongs.Editor rhss, Journal journal) {
  /** Above any true cost, with room left to add to it. */
  static final long INFINITE = 1L << 58;

  long g(int node) {
    return gs.get(node);
  }

  long rhs(int node) {
    return rhss.get(node);
  }

  void setG(int node, long g) {
    gs.set(node, g);
    journal.write(node, Field.G, g);
  }

  void setRhs(int node, long rhs) {
    if (rhs != rhs(node)) {
      rhss.set(node, rhs);
      journal.write(node, Field.RHS, rhs);
    }
  }
}
