package org.sightline.algorithm.search.recording;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.api.Cell;
import org.sightline.api.Place;

/**
 * One entry of a place's history: what the search knew about it from a step on.
 *
 * @param entry its number in the open list: its node's or, in a tree search, its path's
 * @param h with the weight already applied, so that f is always g + h
 * @param tie of two with one f, the lower goes first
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

  /** Its place, in a search of a grid. */
  public Cell cell() {
    return (Cell) place;
  }

  public boolean isOpen() {
    return change != Change.CLOSED && change != Change.CUT_OFF;
  }
}
