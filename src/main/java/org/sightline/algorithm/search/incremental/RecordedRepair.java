package org.sightline.algorithm.search.incremental;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.ChangeLog;
import org.sightline.algorithm.search.journal.Field;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.Snapshots;
import org.sightline.algorithm.search.journal.StepLog;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.OptimalBaseline;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.recording.LoggedSearch;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.trace.Step;

/**
 * One search or repair of D* Lite, which can be read as it stood after any step, from any thread.
 */
public final class RecordedRepair extends LoggedSearch {
  public enum Standing {
    UNREACHED,
    QUEUED,
    /** The cell still has the g that an earlier search gave it. */
    KEPT,
    EXPANDED
  }

  /** A cell's numbers, which may be infinite. */
  public record Numbers(double g, double rhs) {}

  private final GridQuery query;
  private final SearchProblem problem;
  private final StepLog steps;
  private final Journal journal;
  private final ChangeLog changes;
  private final KeptSearch.State before;
  private final Map<Integer, Key> queuedBefore = new HashMap<>();
  private final long km;

  RecordedRepair(
      GridQuery query,
      SearchProblem problem,
      StepLog steps,
      Journal journal,
      KeptSearch.State before,
      long km,
      SearchResult result) {
    super(DStarLite.CODE, steps, result);
    this.query = query;
    this.problem = problem;
    this.steps = steps;
    this.journal = journal;
    this.before = before;
    this.km = km;

    changes = journal.changes();
    before.queue().forEach(key -> queuedBefore.put(key.node(), key));
  }

  @Override
  public GridQuery query() {
    return query;
  }

  @Override
  public OptimalBaseline baseline() {
    return OptimalBaseline.NONE;
  }

  @Override
  public Step step(int index) {
    return new Step(lineAt(index), depth(index), new RepairFacts(this, index));
  }

  @Override
  public Place placeAt(int step) {
    return query.place(steps.nodeAt(step));
  }

  /**
   * Does not count twice a cell whose g was raised, and which went straight back into the queue.
   */
  @Override
  public int openBeforeExpansion(int expansion) {
    int step = stepOfExpansion(expansion);
    return openAfterExpansion(expansion)
        + (queuedAt((Cell) placeAt(step), step).isPresent() ? 0 : 1);
  }

  /** Whether this search continues an earlier search. */
  public boolean isRepair() {
    return lineAt(0).equals(DStarLite.MOVED);
  }

  /** Returns the cells whose moves have changed since the earlier search. */
  public List<Cell> changedCells() {
    return IntStream.range(1, size())
        .takeWhile(step -> lineAt(step).equals(DStarLite.CHANGED))
        .mapToObj(this::cellAt)
        .toList();
  }

  /** Returns the cells that have been expanded by the end of a step, each once. */
  public List<Cell> expandedCells(int step) {
    return IntStream.range(0, expandedBy(step))
        .mapToObj(expansion -> cellAt(stepOfExpansion(expansion)))
        .distinct()
        .toList();
  }

  /** How many cells still have, after a step, the g that an earlier search gave them. */
  public long keptBy(int step) {
    int asOf = changes.lastBy(step);
    return IntStream.range(0, query.grid().size())
        .filter(
            node ->
                before.g().get(node) < CostsToGoal.INFINITE
                    && written(node, asOf, Field.G).isEmpty())
        .count();
  }

  /** The standing of each cell after a step, by its number. */
  public IntFunction<Standing> standingsAt(int step) {
    int asOf = changes.lastBy(step);
    return node -> {
      if (key(node, asOf).isPresent()) {
        return Standing.QUEUED;
      }
      if (written(node, asOf, Field.G).isPresent()) {
        return Standing.EXPANDED;
      }
      return before.g().get(node) < CostsToGoal.INFINITE ? Standing.KEPT : Standing.UNREACHED;
    };
  }

  /** Returns a cell's g and rhs after a step. Step -1 gives the numbers before the search. */
  public Numbers numbersAt(Cell cell, int step) {
    int node = query.grid().index(cell);
    int asOf = changes.lastBy(step);
    return new Numbers(
        shown(g(node, asOf)), shown(written(node, asOf, Field.RHS).orElse(before.rhs().get(node))));
  }

  /** Returns a queued cell's key after a step, with the key's two numbers as f and g. */
  public Optional<NodeRecord> queuedAt(Cell cell, int step) {
    return key(query.grid().index(cell), changes.lastBy(step)).map(key -> describe(key, step));
  }

  public OpenListView queueAt(int step) {
    Snapshots.Snapshot copy = journal.snapshots().lastBy(step);
    int asOf = changes.lastBy(step);
    IntStream copied =
        copy.step() < 0 ? before.queue().stream().mapToInt(Key::node) : IntStream.of(copy.nodes());
    return new OpenListView(
        OpenListView.Kind.SORTED,
        IntStream.concat(
                copied,
                IntStream.rangeClosed(changes.lastBy(copy.step()) + 1, asOf).map(changes::node))
            .distinct()
            .boxed()
            .flatMap(node -> key(node, asOf).stream())
            .sorted()
            .map(key -> describe(key, step))
            .toList(),
        SearchResult.UNCOUNTED);
  }

  /** The steps at which a cell's numbers or its key changed. */
  public List<Integer> stepsThatChanged(Cell cell) {
    return IntStream.iterate(
            changes.lastTo(query.grid().index(cell), Integer.MAX_VALUE),
            change -> change != ChangeLog.NEVER,
            changes::before)
        .map(changes::step)
        .sorted()
        .boxed()
        .toList();
  }

  /** The neighbour with the least cost + g after a step, if any has a finite g. */
  public Optional<Cell> bestNeighbour(Cell cell, int step) {
    int asOf = changes.lastBy(step);
    int best = BestMove.from(query.grid().index(cell), problem.graph(), node -> g(node, asOf)).to();
    return best < 0 ? Optional.empty() : Optional.of(query.place(best));
  }

  double km() {
    return shown(km);
  }

  private NodeRecord describe(Key key, int step) {
    return new NodeRecord(
        query.place(key.node()),
        key.node(),
        step,
        Change.OPENED,
        shown(key.second()),
        shown(key.first() - key.second()),
        shown(key.first()),
        key.second(),
        null);
  }

  private long g(int node, int asOf) {
    return written(node, asOf, Field.G).orElse(before.g().get(node));
  }

  private Optional<Key> key(int node, int asOf) {
    OptionalLong first = written(node, asOf, Field.F);
    if (first.isEmpty()) {
      return Optional.ofNullable(queuedBefore.get(node));
    }
    return first.getAsLong() == KeyQueue.NOT_QUEUED
        ? Optional.empty()
        : Optional.of(
            new Key(first.getAsLong(), written(node, asOf, Field.TIE).orElseThrow(), node));
  }

  private OptionalLong written(int node, int asOf, Field field) {
    return changes.value(changes.lastTo(node, asOf), field);
  }

  private double shown(long cost) {
    return cost >= CostsToGoal.INFINITE ? Double.POSITIVE_INFINITY : problem.shown(cost);
  }
}
