package org.sightline.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.trace.Recorder;
import org.sightline.world.CellGrid;
import org.sightline.world.Pathfind;

/** Runs searches one after another on the same arrays. For one thread only. */
public final class Searcher {
  private Nodes nodes = new Nodes(0);

  public SearchResult search(CellGrid grid, Cell start, Cell goal, Pathfind options) {
    return search(new Query(grid, start, goal, options), Recorder.OFF);
  }

  /** Searches and, if the recorder is on, gives it every step as a {@link RecordedSearch}. */
  public SearchResult search(Query query, Recorder recorder) {
    if (!recorder.isOn()) {
      return run(query, null);
    }
    RecordedSearch recorded = record(query);
    recorder.include(recorded);
    return recorded.result();
  }

  public RecordedSearch record(Query query) {
    Journal journal = new Journal(query.grid().size());
    return new RecordedSearch(query, AStar.CODE, journal, run(query, journal));
  }

  /** Whether the last search came to a cell of its grid. */
  public boolean reached(CellGrid grid, Cell cell) {
    return !nodes.isNew(grid.index(cell));
  }

  private SearchResult run(Query query, @Nullable Journal journal) {
    CellGrid grid = query.grid();
    for (Cell end : List.of(query.start(), query.goal())) {
      if (!grid.isOpen(end)) {
        throw new IllegalArgumentException(end + " is " + grid.whyClosed(end));
      }
    }
    if (nodes.capacity() < grid.size()) {
      nodes = new Nodes(grid.size());
    }
    Frontier frontier = new Frontier(query, nodes, journal);
    return switch (query.options().algorithm()) {
      case ASTAR -> AStar.search(query, frontier);
    };
  }
}
