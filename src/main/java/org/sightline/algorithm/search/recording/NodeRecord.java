package org.sightline.algorithm.search.recording;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.api.Cell;
import org.sightline.api.Place;

/**
 * One entry of a place's history: what the search knew about it from a step on.
 *
 * @param entry the number of the node or, in a tree search, of the path
 * @param h the estimate, already weighted, so that f is always g + h
 * @param tie the rank among entries with equal f, the lowest first
 */
public record NodeRecord(
    Place place,
    int entry,
    int step,
    Change change,
    double g,
    double h,
    double f,
    long tie,
    @Nullable Place parent) {
  /** The order in which a priority queue gives them. */
  public static final Comparator<NodeRecord> BEST_FIRST =
      Comparator.comparingDouble(NodeRecord::f)
          .thenComparingLong(NodeRecord::tie)
          .thenComparingInt(NodeRecord::entry);

  public Cell cell() {
    return (Cell) place;
  }

  public boolean isOpen() {
    return change != Change.CLOSED && change != Change.CUT_OFF;
  }
}
