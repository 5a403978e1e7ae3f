package org.sightline.algorithm.search.incremental;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.grid.GridGraph;
import org.sightline.algorithm.search.grid.GridHeuristic;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.StepLog;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.trace.Recorder;
import org.sightline.world.terrain.CellGrid;

/** All that D* Lite keeps from one search for the next. Immutable. */
public record KeptSearch(State state) {
  /** What a search found, and what it keeps. */
  public record Outcome(SearchResult result, KeptSearch kept) {}

  /** The kept numbers. {@code map} has each cell's cost and legal moves, to detect changes. */
  record State(
      int start,
      int goal,
      long km,
      PagedLongs g,
      PagedLongs rhs,
      List<Key> queue,
      PagedLongs map) {}

  /** Repairs the last search if that had the same goal, and otherwise begins afresh. */
  public static Outcome search(GridQuery query, @Nullable KeptSearch last, Recorder recorder) {
    CellGrid grid = query.grid();
    int start = grid.index(query.start());
    int goal = grid.index(query.goal());
    PagedLongs unknown = PagedLongs.filled(grid.size(), CostsToGoal.INFINITE);
    State repaired = last != null && last.state.goal() == goal ? last.state : null;
    State before =
        repaired != null
            ? repaired
            : new State(start, goal, 0, unknown, unknown, List.of(), unknown);
    SearchProblem problem =
        new SearchProblem(
            GridGraph.of(grid, query.options().moves()),
            start,
            goal,
            new GridHeuristic(grid, query.options().heuristicInUse(), query.start()),
            SearchProblem.UNWEIGHTED);
    StepLog steps = new StepLog();
    Journal journal = recorder.isOn() ? Journal.on(steps, 0, grid.size()) : Journal.OFF;
    CostsToGoal costs = new CostsToGoal(before.g().edit(), before.rhs().edit(), journal);
    KeyQueue queue = new KeyQueue(before.queue(), journal);
    long km = before.km() + problem.h(before.start());
    PagedLongs.Editor map = before.map().edit();
    int[] changed = noteChanges(query, map);
    DStarLite search = new DStarLite(problem, costs, queue, km, journal);
    int[] path = repaired == null ? search.search() : search.repair(before.start(), changed);
    SearchResult result =
        new SearchResult(
            query.places(path),
            path.length == 0 ? Double.POSITIVE_INFINITY : query.costOf(path),
            queue.expanded(),
            SearchResult.UNCOUNTED,
            queue.peak(),
            false);
    State after =
        new State(
            start, goal, km, costs.gs().done(), costs.rhss().done(), queue.keys(), map.done());
    if (recorder.isOn()) {
      recorder.include(new RecordedRepair(query, problem, steps, journal, before, km, result));
    }
    return new Outcome(result, new KeptSearch(after));
  }

  /** Brings the copy of the map up to date, and returns the cells whose moves have changed. */
  private static int[] noteChanges(GridQuery query, PagedLongs.Editor map) {
    CellGrid grid = query.grid();
    BitSet changed = new BitSet();
    for (int cell = 0; cell < grid.size(); cell++) {
      long was = map.get(cell);
      int moves = query.legalMoves(cell);
      long now = (long) grid.cost(cell) << Byte.SIZE | moves;
      if (now != was) {
        map.set(cell, now);
        changed.set(cell);
        // A move costs the ground that it enters.
        for (int move = 0; move < 8 && was >> Byte.SIZE != grid.cost(cell); move++) {
          if ((moves >> move & 1) != 0) {
            changed.set(grid.neighbour(cell, move));
          }
        }
      }
    }
    return changed.stream().toArray();
  }
}
