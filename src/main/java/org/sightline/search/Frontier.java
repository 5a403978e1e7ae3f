package org.sightline.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Line;
import org.sightline.world.Cancellation;
import org.sightline.world.CellGrid;

/** A search's open and closed cells. It journals its own writes, so the algorithm need not. */
final class Frontier {
  private static final int CELLS_BETWEEN_CHECKS = 1 << 10;

  final int start;
  final int goal;

  private final CellGrid grid;
  private final Nodes nodes;

  private final OpenList open;
  private final @Nullable Journal journal;
  private int expanded;

  /** For a search that no one watches, and whose comparisons no one counts. */
  static Frontier quickest(Query query, Nodes nodes) {
    return BucketList.suits(query.options())
        ? new Frontier(query, nodes, null, nodes.buckets(new Estimate(query)))
        : new Frontier(query, nodes, null);
  }

  Frontier(Query query, Nodes nodes, @Nullable Journal journal) {
    this(query, nodes, journal, OpenList.of(query, nodes.slots));
  }

  private Frontier(Query query, Nodes nodes, @Nullable Journal journal, OpenList open) {
    this.grid = query.grid();
    this.start = grid.index(query.start());
    this.goal = grid.index(query.goal());
    this.nodes = nodes;

    this.open = open;
    this.journal = journal;
    nodes.forget();
  }

  /** Notes that a line has just run, and the cell that it was about. */
  void step(Line line, int cell) {
    if (journal != null) {
      journal.step(line, cell);
    }
  }

  /** The same for a step that later ones refer back to. */
  void milestone(Line line, int cell) {
    if (journal != null) {
      journal.milestone(line, cell);
    }
  }

  /** The moves to look at, as bits: all if someone is watching, and else those that can matter. */
  int worthTrying(int cell, int moves) {
    int all = (1 << moves) - 1;
    return journal != null ? all : all & grid.legalMoves(cell) & nodes.notClosedAround(grid, cell);
  }

  boolean hasOpenCells() {
    return open.size > 0;
  }

  int openCells() {
    return open.size;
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

  long f(int cell) {
    return open.estimate.f(g(cell), open.estimate.unweighted(cell));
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

  /** Opens a new cell or improves an open one, and returns whether it did either. */
  boolean offer(int cell, long g, int parent) {
    if (isNew(cell)) {
      open(cell, g, parent);
    } else if (!isClosed(cell) && g < g(cell)) {
      improve(cell, g, parent);
    } else {
      return false;
    }
    return true;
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
      journal.taken(open);
    }
    return cell;
  }

  /** The cells from the start to this one, each the parent of the next. */
  int[] chainTo(int end) {
    int length = 1;
    for (int cell = end; cell != start; cell = parent(cell)) {
      length++;
    }
    int[] chain = new int[length];
    for (int cell = end; length > 0; cell = parent(cell)) {
      chain[--length] = cell;
    }
    return chain;
  }

  SearchResult found(int[] path) {
    return new SearchResult(
        new CellList(grid, path), Costs.ofPath(grid, path), expanded, open.comparisons, open.peak);
  }

  SearchResult noRoute() {
    return new SearchResult(
        List.of(), Double.POSITIVE_INFINITY, expanded, open.comparisons, open.peak);
  }
}
