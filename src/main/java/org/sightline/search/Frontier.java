package org.sightline.search;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Line;
import org.sightline.world.Cancellation;
import org.sightline.world.CellGrid;

/** A search's open and closed cells. It journals its own writes, so the algorithm need not. */
final class Frontier {
  private static final int CELLS_BETWEEN_CHECKS = 1 << 10;

  private final CellGrid grid;
  private final Nodes nodes;
  private final OpenList open;
  private final @Nullable Journal journal;
  private int expanded;

  Frontier(Query query, Nodes nodes, @Nullable Journal journal) {
    this.grid = query.grid();
    this.nodes = nodes;
    this.open = OpenList.of(query.options().openList(), new Estimate(query), nodes.slots);
    this.journal = journal;
    nodes.forget();
  }

  /** Notes that a line has just run, and the cell that it was about. */
  void step(Line line, int cell) {
    if (journal != null) {
      journal.step(line, cell);
    }
  }

  boolean hasOpenCells() {
    return !open.isEmpty();
  }

  boolean isNew(int cell) {
    return nodes.isNew(cell);
  }

  boolean isClosed(int cell) {
    return nodes.isClosed(cell);
  }

  long g(int cell) {
    return nodes.g(cell);
  }

  int parent(int cell) {
    return nodes.parent(cell);
  }

  void open(int cell, long g, int parent) {
    open.add(cell, g);
    write(cell, g, parent);
  }

  void improve(int cell, long g, int parent) {
    open.improve(cell, g);
    write(cell, g, parent);
  }

  private void write(int cell, long g, int parent) {
    nodes.open(cell, g, parent);
    if (journal != null) {
      journal.change(cell, g, parent, false);
    }
  }

  /** Takes the best open cell and closes it. */
  int takeBest() {
    if (++expanded % CELLS_BETWEEN_CHECKS == 0) {
      Cancellation.check();
    }
    int cell = open.takeBest();
    nodes.close(cell);
    if (journal != null) {
      journal.change(cell, nodes.g(cell), nodes.parent(cell), true);
      journal.offerSnapshot(open);
    }
    return cell;
  }

  SearchResult found(int[] backwards) {
    int[] path = new int[backwards.length];
    Arrays.setAll(path, i -> backwards[path.length - 1 - i]);
    return new SearchResult(
        new CellList(grid, path), Costs.ofPath(grid, path), expanded, open.comparisons, open.peak);
  }

  SearchResult noRoute() {
    return new SearchResult(
        List.of(), Double.POSITIVE_INFINITY, expanded, open.comparisons, open.peak);
  }
}
