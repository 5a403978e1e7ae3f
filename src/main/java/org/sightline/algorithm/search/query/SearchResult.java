package org.sightline.algorithm.search.query;

import java.util.List;
import org.sightline.algorithm.search.openlist.OpenList;
import org.sightline.api.Cell;
import org.sightline.api.Place;

/**
 * What a search found, and the work that it took.
 *
 * @param places from start to goal; empty if it found no route
 * @param cost infinite if it found no route
 * @param expanded how many times a node left the open list, the goal included
 * @param comparisons between two entries of the open list
 * @param gaveUp whether it stopped at its limit, so that there may be a route all the same
 */
public record SearchResult(
    List<? extends Place> places,
    double cost,
    int expanded,
    long comparisons,
    int peakOpen,
    boolean gaveUp) {
  /** The comparisons of a search whose open list cannot be seen. */
  public static final long UNCOUNTED = -1;

  public boolean found() {
    return !places.isEmpty();
  }

  /** The places of a search on a grid. */
  @SuppressWarnings("unchecked") // A grid's places are all cells.
  public List<Cell> path() {
    return (List<Cell>) places;
  }

  /**
   * With the work of each side's open list added up; two sides' peaks need not have come at once.
   */
  static SearchResult of(Query query, int[] path, List<OpenList> lists, boolean gaveUp) {
    int expanded = 0;
    long comparisons = 0;
    int peak = 0;
    for (OpenList list : lists) {
      expanded += list.removed();
      comparisons += list.comparisons();
      peak += list.peak();
    }
    return new SearchResult(
        query.places(path),
        path.length == 0 ? Double.POSITIVE_INFINITY : query.costOf(path),
        expanded,
        comparisons,
        peak,
        gaveUp);
  }
}
