package org.sightline.algorithm.search.query;

import java.util.List;
import org.sightline.algorithm.search.openlist.OpenList;
import org.sightline.api.Cell;
import org.sightline.api.Place;

/**
 * What a search found, and the work that it took.
 *
 * @param places the path from start to goal; empty if there is none
 * @param cost the path's cost; infinite if there is no path
 * @param expanded how many times a node left the open list, the goal included
 * @param comparisons how many times two entries of the open list were compared
 * @param gaveUp whether the search stopped at its limit, so that there may be a route all the same
 */
public record SearchResult(
    List<? extends Place> places,
    double cost,
    int expanded,
    long comparisons,
    int peakOpen,
    boolean gaveUp,
    Beforehand beforehand) {
  /** The comparisons of a search whose open list cannot be seen. */
  public static final long UNCOUNTED = -1;

  public SearchResult(
      List<? extends Place> places,
      double cost,
      int expanded,
      long comparisons,
      int peakOpen,
      boolean gaveUp) {
    this(places, cost, expanded, comparisons, peakOpen, gaveUp, Beforehand.NOTHING);
  }

  /** Returns the same result, of a search that rests on this work. */
  public SearchResult after(Beforehand work) {
    return new SearchResult(places, cost, expanded, comparisons, peakOpen, gaveUp, work);
  }

  public boolean found() {
    return !places.isEmpty();
  }

  /** Returns the path of a search on a grid. */
  @SuppressWarnings("unchecked") // A grid's places are all cells.
  public List<Cell> path() {
    return (List<Cell>) places;
  }

  /** Adds up the work of the sides' open lists. Two sides' peaks need not have come at once. */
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
