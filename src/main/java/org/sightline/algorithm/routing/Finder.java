package org.sightline.algorithm.routing;

import java.util.Optional;
import org.sightline.algorithm.search.nearest.Flood;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/** Searches a grid or a graph, and falls back on the nearest place if asked to. For one thread. */
public final class Finder {
  private final Searcher searcher = new Searcher();
  private final Flood flood = new Flood();

  public Searcher searcher() {
    return searcher;
  }

  /**
   * Returns why no search can be made between two cells, or nothing if one can. With {@code
   * nearest}, the goal may be any cell of the map.
   */
  public static Optional<String> objectionTo(
      CellGrid grid, Cell start, Cell goal, boolean nearest) {
    return whyClosed(grid, "start", start)
        .or(
            () ->
                nearest && grid.contains(goal) ? Optional.empty() : whyClosed(grid, "goal", goal));
  }

  public static Optional<String> whyClosed(CellGrid grid, String end, Cell cell) {
    if (grid.isOpen(cell)) {
      return Optional.empty();
    }
    Cell last = new Cell(grid.width() - 1, grid.height() - 1);
    String extent = grid.contains(cell) ? "" : ", whose cells run from (0, 0) to " + last;
    return Optional.of("the " + end + " " + cell + " is " + grid.whyClosed(cell) + extent);
  }

  /** Searches as quickly as possible, between cells to which there is no objection. */
  public Answer onGrid(CellGrid grid, Cell start, Cell goal, Pathfind options) {
    return onGrid(grid, start, grid.scenario().centreOf(goal), options);
  }

  /** Searches for the cell of a point. The nearest place is the one nearest the point itself. */
  public Answer onGrid(CellGrid grid, Cell start, Point goal, Pathfind options) {
    Cell end = grid.scenario().cellAt(goal);
    SearchResult search =
        grid.isOpen(end) ? searcher.search(grid, start, end, options) : Answer.NO_SEARCH;
    return new Answer(
        search,
        Flood.isWanted(options, search)
            ? flood.onGrid(grid, start, goal, options.moves(), Recorder.OFF)
            : null);
  }

  /** Completes the answer to a query that has been searched. */
  public Answer after(Query query, SearchResult search) {
    return new Answer(search, flood.after(query, search, Recorder.OFF).orElse(null));
  }
}
