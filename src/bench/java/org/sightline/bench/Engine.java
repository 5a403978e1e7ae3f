package org.sightline.bench;

import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/** The searches that are timed against one another. */
public enum Engine {
  ASTAR,
  JPS,
  RECORDING,
  /** A* with the heap that a recording shows, but no recorder. */
  HEAP,
  GDX,
  JGRAPHT;

  Solver on(CellGrid grid) {
    Searcher searcher = new Searcher();
    Pathfind options =
        this == JPS ? Pathfind.DEFAULTS.withAlgorithm(Algorithm.JPS) : Pathfind.DEFAULTS;
    return switch (this) {
      case ASTAR, JPS -> (start, goal) -> searcher.search(grid, start, goal, options).cost();
      case RECORDING ->
          (start, goal) ->
              searcher.record(new GridQuery(grid, start, goal, options)).result().cost();
      case HEAP ->
          (start, goal) ->
              searcher.search(new GridQuery(grid, start, goal, options), Recorder.OFF).cost();
      case GDX -> new GdxSolver(grid.scenario().tiles());
      case JGRAPHT -> new JgraphtSolver(grid.scenario().tiles());
    };
  }
}
