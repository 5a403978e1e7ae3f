package org.sightline.search;

import java.util.List;
import org.sightline.world.OpenListKind;

/**
 * The open list as it stood after a step.
 *
 * @param stored its entries in the order in which they really lie in its array
 * @param comparisons all that it has made so far
 */
public record OpenListView(OpenListKind kind, List<CellRecord> stored, long comparisons) {
  public List<CellRecord> bestFirst() {
    return stored.stream().sorted(CellRecord.BEST_FIRST).toList();
  }
}
