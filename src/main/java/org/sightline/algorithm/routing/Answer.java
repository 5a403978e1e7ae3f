package org.sightline.algorithm.routing;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.SearchResult;

/**
 * What a program is told of a search.
 *
 * @param search the search for the goal itself
 * @param toNearest the way to the nearest reachable place, if that was asked for and is needed
 */
public record Answer(SearchResult search, @Nullable SearchResult toNearest) {
  /** Stands for the search that is not made when the goal is not open ground. */
  static final SearchResult NO_SEARCH =
      new SearchResult(List.of(), Double.POSITIVE_INFINITY, 0, 0, 0, false);

  public boolean found() {
    return search.found();
  }

  /** Returns the result whose path is to be followed. */
  public SearchResult way() {
    return toNearest == null ? search : toNearest;
  }

  public int expanded() {
    return search.expanded() + (toNearest == null ? 0 : toNearest.expanded());
  }
}
