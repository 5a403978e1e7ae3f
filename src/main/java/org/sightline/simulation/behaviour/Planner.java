package org.sightline.simulation.behaviour;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.algorithm.search.incremental.KeptSearch;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.api.Cell;
import org.sightline.simulation.cache.MapCache;
import org.sightline.simulation.cache.SimulationCache;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

/** The searches that a tank can run in one frame, and what has been worked out from the map. */
public final class Planner {
  private final Surroundings world;
  private final double radius;
  private final Recorder recorder;
  private long cellsExpanded;
  private @Nullable StudentSearch studentSearch;

  Planner(Surroundings world, double radius, Recorder recorder) {
    this.world = world;
    this.radius = radius;
    this.recorder = recorder;
  }

  /** Returns what is kept for the whole run. */
  public SimulationCache cache() {
    return world.cache();
  }

  /** Returns what is kept for the map with its doors as they are now. */
  public MapCache map() {
    return world.map();
  }

  /** Returns the cells that have room for this tank. */
  public CellGrid grid() {
    return map().terrain().grid(radius);
  }

  public SearchResult search(Query query) {
    showLandmarks(query);
    Searcher searcher = cache().searcher();
    SearchResult result =
        !recorder.isOn() && query instanceof GridQuery onGrid
            ? searcher.search(onGrid.grid(), onGrid.start(), onGrid.goal(), query.options())
            : searcher.search(query, recorder);
    cellsExpanded += result.expanded();
    return result;
  }

  private void showLandmarks(Query query) {
    if (query instanceof GridQuery guided && isFirstToNeedLandmarks(guided.options())) {
      recorder.include(guided.landmarks());
    }
  }

  /** Whether to show the landmarks being chosen. With a sensor, each plan has a map of its own. */
  private boolean isFirstToNeedLandmarks(Pathfind options) {
    return options.heuristicInUse() == Heuristic.LANDMARKS
        && (options.sensor() != null || isFirstToNeed(List.of(options, radius)));
  }

  /** Runs D* Lite, which repairs its last search if it can. */
  public KeptSearch.Outcome search(GridQuery query, @Nullable KeptSearch last) {
    KeptSearch.Outcome outcome = KeptSearch.search(query, last, recorder);
    cellsExpanded += outcome.result().expanded();
    return outcome;
  }

  /** Runs HPA*, which tells how the clusters have changed since the {@code last} search. */
  public SearchResult searchHierarchy(GridQuery query, @Nullable Hierarchy last) {
    showLandmarks(query);
    SearchResult result = cache().searcher().searchHierarchy(query, last, recorder);
    cellsExpanded += result.expanded();
    return result;
  }

  /** Returns the clusters that HPA* searches for a query. */
  public Hierarchy hierarchy(GridQuery query) {
    return cache().searcher().hierarchies().of(query.grid(), query.options());
  }

  /** Runs the user's own pathfinder, if one has been picked. */
  public Optional<StudentSearch> studentSearch(GridQuery query) {
    Optional<StudentSearch> search = cache().studentSearch(query);
    search.ifPresent(
        found -> {
          studentSearch = found;
          recorder.include(found);
          cellsExpanded += found.result().expanded();
        });
    return search;
  }

  /**
   * Returns the search that the user's own pathfinder has made in this frame, if its answer is
   * wrong.
   */
  public Optional<StudentSearch> wrongStudentSearch() {
    return Optional.ofNullable(studentSearch).filter(search -> search.judgement().flaw() != null);
  }

  /** Runs a search that is known to fail, with no steps, and returns which cells it reached. */
  public Predicate<Cell> flood(GridQuery query) {
    Searcher searcher = cache().searcher();
    cellsExpanded += searcher.search(query, Recorder.OFF).expanded();
    return cell -> searcher.reached(query.grid(), cell);
  }

  /**
   * Notes that the tank needs something that is worked out from the map, such as an outline, and
   * returns whether no tank has needed it since the doors last changed. Unlike the cache, this
   * gives the same answer when a frame is run again.
   */
  public boolean isFirstToNeed(Object key) {
    return world.workedOut().add(key);
  }

  /** Adds cells that the behaviour has expanded by itself to the tank's effort. */
  public void countCells(long cells) {
    cellsExpanded += cells;
  }

  /** Returns how many cells the tank has expanded so far in this frame. */
  public long cellsExpanded() {
    return cellsExpanded;
  }
}
