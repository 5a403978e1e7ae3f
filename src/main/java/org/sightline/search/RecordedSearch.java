package org.sightline.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.api.Cell;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Step;
import org.sightline.trace.Trace;
import org.sightline.world.CellGrid;

/** A finished search that can be read as it stood after any of its steps, from any thread. */
public final class RecordedSearch implements Trace {
  /** What a cell is to the search. */
  public enum State {
    UNSEEN,
    OPEN,
    CLOSED
  }

  private final Query query;
  private final CellGrid grid;
  private final Listing listing;
  private final Journal journal;
  private final SearchResult result;
  private final Estimate estimate;
  private final OpenListReplay replay;

  RecordedSearch(Query query, Listing listing, Journal journal, SearchResult result) {
    this.query = query;
    this.grid = query.grid();
    this.listing = listing;
    this.journal = journal;
    this.result = result;
    this.estimate = new Estimate(query);
    this.replay = new OpenListReplay(query, journal);
  }

  public Query query() {
    return query;
  }

  public SearchResult result() {
    return result;
  }

  @Override
  public int size() {
    return journal.size();
  }

  @Override
  public Step step(int index) {
    return new Step(lineAt(index), depth(index), new SearchFacts(this, index));
  }

  @Override
  public int depth(int index) {
    return lineAt(index).depth();
  }

  public Line lineAt(int step) {
    return listing.line(journal.lineAt(step));
  }

  /** The cell that a step is about, which may be just off the map. */
  public Cell cellAt(int step) {
    return grid.cell(journal.cellAt(step));
  }

  /** The cell that was last taken from the open list. */
  public Optional<Cell> currentAt(int step) {
    for (int change = journal.lastChange(step); change >= 0; change--) {
      if (journal.closes(change)) {
        return Optional.of(grid.cell(journal.cellOf(change)));
      }
    }
    return Optional.empty();
  }

  /** The end of the path, as far as the parents have been followed back. */
  public List<Cell> pathAt(int step) {
    int hidden = Math.max(0, size() - 2 - step);
    List<Cell> path = result.path();
    return hidden < path.size() ? path.subList(hidden, path.size()) : List.of();
  }

  public State stateAt(int x, int y, int step) {
    int change = journal.lastChange(grid.index(x, y), step);
    return change == Journal.NEVER
        ? State.UNSEEN
        : journal.closes(change) ? State.CLOSED : State.OPEN;
  }

  public Optional<CellRecord> recordAt(Cell cell, int step) {
    int change = grid.contains(cell) ? journal.lastChange(grid.index(cell), step) : Journal.NEVER;
    return change == Journal.NEVER ? Optional.empty() : Optional.of(describe(change));
  }

  /** All that the whole search did to a cell, in order. */
  public List<CellRecord> history(Cell cell) {
    Deque<CellRecord> history = new ArrayDeque<>();
    Optional<CellRecord> entry = recordAt(cell, size());
    while (entry.isPresent()) {
      history.addFirst(entry.get());
      entry = recordAt(cell, entry.get().step() - 1);
    }
    return List.copyOf(history);
  }

  public OpenListView openListAt(int step) {
    Journal.Snapshot list = replay.at(step);
    List<CellRecord> stored =
        IntStream.of(list.cells())
            .mapToObj(cell -> describe(journal.lastChange(cell, step)))
            .toList();
    return new OpenListView(query.options().openList(), stored, list.comparisons());
  }

  /** The g that a neighbour would have through the current cell. */
  double costThrough(Cell from, Cell to, int step) {
    long length = from.x() != to.x() && from.y() != to.y() ? Costs.DIAGONAL : Costs.STRAIGHT;
    return Costs.shown(
        journal.g(journal.lastChange(grid.index(from), step)) + length * grid.cost(grid.index(to)));
  }

  private CellRecord describe(int change) {
    int cell = journal.cellOf(change);
    long g = journal.g(change);
    long h = estimate.weighted(estimate.unweighted(cell));
    int parent = journal.parent(change);
    CellRecord.Change kind =
        journal.closes(change)
            ? CellRecord.Change.CLOSED
            : journal.before(change) == Journal.NEVER
                ? CellRecord.Change.OPENED
                : CellRecord.Change.MADE_CHEAPER;
    return new CellRecord(
        grid.cell(cell),
        journal.stepOf(change),
        kind,
        Costs.shown(g),
        Costs.shown(h),
        Costs.shown(g + h),
        parent == Nodes.NO_PARENT ? null : grid.cell(parent));
  }
}
