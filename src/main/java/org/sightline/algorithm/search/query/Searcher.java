package org.sightline.algorithm.search.query;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.FlowSearch;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.grid.FlowField;
import org.sightline.algorithm.search.hierarchy.Hierarchies;
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.algorithm.search.incremental.KeptSearch;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.StepLog;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.RecordedSide;
import org.sightline.api.Cell;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/**
 * Runs the search that a query names, one after another on the same arrays. For one thread only.
 */
public final class Searcher {
  private final SearchMemory[] memories = {new SearchMemory(0), new SearchMemory(0)};
  private final Hierarchies hierarchies = new Hierarchies();
  private final int mostInDetail;

  public Searcher() {
    this(StepLog.MOST_IN_DETAIL);
  }

  Searcher(int mostInDetail) {
    this.mostInDetail = mostInDetail;
  }

  /** Searches as quickly as possible. The result's count of comparisons means nothing. */
  public SearchResult search(CellGrid grid, Cell start, Cell goal, Pathfind options) {
    GridQuery query = new GridQuery(grid, start, goal, options);
    return options.algorithm() == Algorithm.DSTAR_LITE || options.algorithm() == Algorithm.HPA
        ? search(query, Recorder.OFF)
        : new SearchRun(query, null, this::memory).quickest();
  }

  /**
   * Searches with the open list that the query names. If the recorder is on, it gets every step.
   */
  public SearchResult search(Query query, Recorder recorder) {
    if (query.options().algorithm() == Algorithm.DSTAR_LITE) {
      return KeptSearch.search((GridQuery) query, null, recorder).result();
    }
    if (query.options().algorithm() == Algorithm.HPA) {
      return searchHierarchy((GridQuery) query, null, recorder);
    }
    if (!recorder.isOn()) {
      return new SearchRun(query, null, this::memory).search();
    }
    RecordedSearch recorded = record(query);
    recorder.include(recorded);
    return recorded.result();
  }

  /**
   * Runs HPA*. If the recorder is on, it gets every step, and is told which clusters have changed
   * since the hierarchy of the {@code last} search.
   */
  public SearchResult searchHierarchy(
      GridQuery query, @Nullable Hierarchy last, Recorder recorder) {
    Hierarchy hierarchy = hierarchies.of(query.grid(), query.options());
    HierarchyRun run = new HierarchyRun(query, memory(0, query.grid().size()));
    if (!recorder.isOn()) {
      return run.search(hierarchy);
    }
    RecordedHpa recorded =
        run.record(
            new RecordedHpa.Clusters(hierarchy, last, hierarchies.rebuiltByEdit(hierarchy)),
            new StepLog(mostInDetail),
            baseline(query));
    recorder.include(recorded);
    return recorded.result();
  }

  /** Returns the clusters that this searcher has built for HPA*. */
  public Hierarchies hierarchies() {
    return hierarchies;
  }

  /** Searches and keeps every step. D* Lite and HPA* keep other records, and need a recorder. */
  public RecordedSearch record(Query query) {
    OptimalBaseline baseline = baseline(query);
    StepLog steps = new StepLog(mostInDetail);
    SearchRun run = new SearchRun(query, steps, this::memory);
    SearchResult result = run.search();
    return new RecordedSearch(
        query,
        Listings.of(run.options(), !(query instanceof GridQuery)),
        steps,
        run.sides(),
        result,
        baseline);
  }

  /** Searches outwards from a goal over the whole grid, and tells the recorder if that is on. */
  public FlowField flowField(CellGrid grid, Cell goal, Recorder recorder) {
    GridQuery query =
        new GridQuery(grid, goal, goal, Pathfind.DEFAULTS.withAlgorithm(Algorithm.DIJKSTRA));
    SearchProblem problem = query.backward(query.problem(recorder.isOn()));
    StepLog steps = new StepLog(mostInDetail);
    Journal journal = recorder.isOn() ? Journal.on(steps, 0, grid.size()) : Journal.OFF;
    SearchMemory memory = memory(0, grid.size());
    memory.nodes().restart(journal);
    memory.heap().restart(journal);
    FlowSearch.search(problem.graph(), problem.start(), memory.nodes(), memory.heap(), journal);
    SearchResult result = SearchResult.of(query, new int[0], List.of(memory.heap()), false);
    if (recorder.isOn()) {
      recorder.include(
          new RecordedSearch(
              query,
              FlowSearch.CODE,
              steps,
              List.of(new RecordedSide(query, problem, journal, null)),
              result,
              OptimalBaseline.NONE));
    }
    return new FlowField(grid, goal, memory.nodes(), result.expanded());
  }

  /** Whether the last search came to a cell of its grid. */
  public boolean reached(CellGrid grid, Cell cell) {
    return !memories[0].nodes().isNew(grid.index(cell));
  }

  public OptimalBaseline baseline(Query query) {
    return OptimalBaseline.of(query, () -> memory(0, query.problem(false).graph().size()));
  }

  /** Returns a side's arrays, with room for the extra node that {@link TrueCosts} adds. */
  private SearchMemory memory(int side, int nodes) {
    if (memories[side].nodes().capacity() <= nodes) {
      memories[side] = new SearchMemory(nodes + 1);
    }
    return memories[side];
  }
}
