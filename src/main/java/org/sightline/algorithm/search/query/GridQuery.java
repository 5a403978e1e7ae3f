package org.sightline.algorithm.search.query;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.grid.CellList;
import org.sightline.algorithm.search.grid.GridCosts;
import org.sightline.algorithm.search.grid.GridGraph;
import org.sightline.algorithm.search.grid.GridHeuristic;
import org.sightline.algorithm.search.landmarks.GridSites;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.algorithm.search.landmarks.LandmarkStore;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.world.Direction;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

/** A request to search a grid, from one open cell to another. */
public record GridQuery(CellGrid grid, Cell start, Cell goal, Pathfind options) implements Query {
  private record LandmarksKey(int moves) {}

  public GridQuery {
    for (Cell end : List.of(start, goal)) {
      if (!grid.isOpen(end)) {
        throw new IllegalArgumentException(end + " is " + grid.whyClosed(end));
      }
    }
  }

  @Override
  public String toString() {
    return options + " from " + start + " to " + goal + " on\n" + grid.scenario().tiles();
  }

  @Override
  public List<Place> goals() {
    return List.of(goal);
  }

  @Override
  public String noun() {
    return "cell";
  }

  @Override
  public SearchProblem problem(boolean watched) {
    GridGraph graph = GridGraph.of(grid, options.moves());
    return problem(watched ? graph.withBlockedEdges() : graph, false);
  }

  @Override
  public SearchProblem backward(SearchProblem forward) {
    return problem(forward.graph().reversed(), true);
  }

  private SearchProblem problem(Graph graph, boolean backward) {
    int from = grid.index(backward ? goal : start);
    Cell to = backward ? start : goal;
    IntToLongFunction heuristic =
        options.heuristicInUse() == Heuristic.LANDMARKS
            ? new LandmarkHeuristic(
                landmarks(),
                from,
                new int[] {grid.index(to)},
                new GridHeuristic(grid, options.withHeuristic(null).heuristicInUse(), to),
                backward)
            : new GridHeuristic(grid, options.heuristicInUse(), to);
    return new SearchProblem(
        graph,
        from,
        grid.index(to),
        heuristic,
        Math.round(options.weight() * SearchProblem.UNWEIGHTED));
  }

  /** Returns the landmarks that the settings ask for, which are measured once for a grid. */
  public Landmarks landmarks() {
    // A run keeps several grids of a map that has doors, so each has a share of the memory.
    long bytes = LandmarkStore.MOST_BYTES / (grid.scenario().doors().isEmpty() ? 1 : 4);
    return grid.kept(
            new LandmarksKey(options.moves()),
            LandmarkStore.class,
            () -> new LandmarkStore(new GridSites(grid, options.moves()), bytes))
        .get(options);
  }

  /**
   * Returns the settings to run with. The scans of JPS see only open and closed cells, so A* runs
   * in its place if there are four moves, or if a shape forbids a move.
   */
  Pathfind optionsInUse() {
    return options.algorithm() == Algorithm.JPS && (options.moves() == 4 || grid.hasSqueezes())
        ? options.withAlgorithm(Algorithm.ASTAR).withReopen(false).withTree(false)
        : options;
  }

  @Override
  public Cell place(int node) {
    return grid.cell(node);
  }

  @Override
  public int node(Place place) {
    return place instanceof Cell cell && grid.isOpen(cell) ? grid.index(cell) : -1;
  }

  @Override
  public List<Cell> places(int[] nodes) {
    return new CellList(grid, nodes);
  }

  @Override
  public double costOf(int[] path) {
    return GridCosts.ofPath(grid, path);
  }

  @Override
  public boolean isHeuristicRounded() {
    return true;
  }

  /** A bit for each legal move from the cell with this number. */
  public int legalMoves(int cell) {
    return grid.legalMoves(cell) & ((1 << options.moves()) - 1);
  }

  /** Returns the cells that are one legal move away. A cell that is not open has none. */
  public List<Cell> neighbours(Cell cell) {
    int legal = grid.isOpen(cell) ? legalMoves(grid.index(cell)) : 0;
    return IntStream.range(0, 8)
        .filter(move -> (legal >> move & 1) != 0)
        .mapToObj(move -> Direction.of(move).from(cell))
        .toList();
  }

  /** Returns the cost of a move, which is infinite if the move is not legal. */
  public double cost(Cell from, Cell to) {
    return grid.isOpen(from) && grid.isOpen(to)
        ? Direction.cost(legalMoves(grid.index(from)), from, to, grid.cost(grid.index(to)))
        : Double.POSITIVE_INFINITY;
  }

  @Override
  public Optional<String> caveat() {
    return Caveats.of(options, grid.scenario().tiles().hasCostlyGround());
  }
}
