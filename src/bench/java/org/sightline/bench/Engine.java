package org.sightline.bench;

import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

/** The searches that are timed against one another. */
public enum Engine {
  ASTAR,
  JPS,
  RECORDING,
  /** A* with the heap that a recording shows, but no recorder. */
  HEAP,
  LANDMARKS,
  HPA,
  GDX,
  /** gdx-ai's A* with Sightline's landmarks for its heuristic. */
  GDX_LANDMARKS,
  JGRAPHT;

  Pathfind options() {
    return switch (this) {
      case JPS -> Pathfind.DEFAULTS.withAlgorithm(Algorithm.JPS);
      case HPA -> Pathfind.DEFAULTS.withAlgorithm(Algorithm.HPA);
      case LANDMARKS, GDX_LANDMARKS -> Pathfind.DEFAULTS.withHeuristic(Heuristic.LANDMARKS);
      default -> Pathfind.DEFAULTS;
    };
  }

  Solver on(CellGrid grid) {
    Searcher searcher = new Searcher();
    Pathfind options = options();
    return switch (this) {
      case ASTAR, JPS, LANDMARKS, HPA ->
          (start, goal) -> searcher.search(grid, start, goal, options).cost();
      case RECORDING ->
          (start, goal) ->
              searcher.record(new GridQuery(grid, start, goal, options)).result().cost();
      case HEAP ->
          (start, goal) ->
              searcher.search(new GridQuery(grid, start, goal, options), Recorder.OFF).cost();
      case GDX -> new GdxSolver(grid);
      case GDX_LANDMARKS -> new GdxSolver(grid).guidedBy(options);
      case JGRAPHT -> new JgraphtSolver(grid.scenario().tiles());
    };
  }
}
