package org.sightline.algorithm.search.student;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.api.Cell;
import org.sightline.world.Direction;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/**
 * A search from one cell to another, under the rules that a student's pathfinder is judged by.
 *
 * @param axes which way round the pathfinder writes its coordinates
 */
public record Trip(GridQuery query, Rules rules, Axes axes) {
  private record Reached(int cell, double cost) {}

  /** Returns the query as a trip under Sightline's own rules. */
  public static Trip of(GridQuery query) {
    return new Trip(query, Rules.USUAL.withMoves(query.options().moves()), Axes.USUAL);
  }

  public CellGrid grid() {
    return query.grid();
  }

  public Cell start() {
    return query.start();
  }

  public Cell goal() {
    return query.goal();
  }

  public String name(Cell cell) {
    return axes.name(cell);
  }

  /** Returns what a move into the cell with this number is multiplied by, which is 0 for a wall. */
  public int ground(int cell) {
    return rules.costs() ? grid().cost(cell) : Math.min(1, grid().cost(cell));
  }

  /** Returns a bit for each legal move from the cell with this number. */
  public int legalMoves(int cell) {
    CellGrid grid = grid();
    int legal = grid.legalMoves(cell) & ((1 << rules.moves()) - 1);
    for (int move = 4; rules.cutsCorners() && grid.isOpen(cell) && move < 8; move++) {
      // Diagonal 4 + n lies between straight moves n and n + 1.
      int walls =
          (grid.isOpen(grid.neighbour(cell, move % 4)) ? 0 : 1)
              + (grid.isOpen(grid.neighbour(cell, (move + 1) % 4)) ? 0 : 1);
      legal |=
          grid.isOpen(grid.neighbour(cell, move)) && rules.corners().allows(walls) ? 1 << move : 0;
    }
    return legal;
  }

  /** Returns the cells that are one legal move away. A cell that is not open has none. */
  public List<Cell> neighbours(Cell cell) {
    int legal = grid().isOpen(cell) ? legalMoves(grid().index(cell)) : 0;
    return IntStream.range(0, 8)
        .filter(move -> (legal >> move & 1) != 0)
        .mapToObj(move -> Direction.of(move).from(cell))
        .toList();
  }

  /** Returns the cost of a move, which is infinite if the move is not legal. */
  public double cost(Cell from, Cell to) {
    return grid().isOpen(from) && grid().isOpen(to)
        ? Direction.cost(
            legalMoves(grid().index(from)), from, to, ground(grid().index(to)), rules.diagonal())
        : Double.POSITIVE_INFINITY;
  }

  public double costOf(List<Cell> path) {
    return IntStream.range(1, path.size())
        .mapToDouble(i -> cost(path.get(i - 1), path.get(i)))
        .reduce(0, Double::sum);
  }

  public SearchResult cheapest(Searcher searcher) {
    return cheapest(start(), goal(), searcher);
  }

  /** Returns a cheapest path between two open cells. */
  public SearchResult cheapest(Cell from, Cell to, Searcher searcher) {
    return rules.areUsual()
        ? searcher.search(grid(), from, to, Pathfind.DEFAULTS.withMoves(rules.moves()))
        : byDijkstra(from, to, new double[grid().size()]);
  }

  /**
   * Counts the cells, apart from the goal, whose cheapest g and this h add up to at most the
   * cheapest path's cost and a {@code margin}.
   */
  public int cellsWithin(ToDoubleFunction<Cell> h, double margin) {
    double[] costs = new double[grid().size()];
    double most = byDijkstra(start(), goal(), costs).cost() + margin;
    return (int)
        IntStream.range(0, costs.length)
            .filter(
                cell ->
                    Double.isFinite(costs[cell])
                        && cell != grid().index(goal())
                        && costs[cell] + h.applyAsDouble(grid().cell(cell)) <= most)
            .count();
  }

  /** Sightline's own searches are tuned to its own rules, so other rules get this plain search. */
  private SearchResult byDijkstra(Cell from, Cell to, double[] costs) {
    CellGrid grid = grid();
    int[] parents = new int[grid.size()];
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
    costs[grid.index(from)] = 0;
    PriorityQueue<Reached> open =
        new PriorityQueue<>(
            Comparator.comparingDouble(Reached::cost).thenComparingInt(Reached::cell));
    open.add(new Reached(grid.index(from), 0));
    int goal = grid.index(to);
    int expanded = 0;
    while (!open.isEmpty() && open.element().cell() != goal) {
      Reached here = open.remove();
      int legal = here.cost() > costs[here.cell()] ? 0 : legalMoves(here.cell());
      expanded += legal == 0 ? 0 : 1;
      for (; legal != 0; legal &= legal - 1) {
        int move = Integer.numberOfTrailingZeros(legal);
        int next = grid.neighbour(here.cell(), move);
        double through =
            here.cost() + ground(next) * (Direction.isDiagonal(move) ? rules.diagonal() : 1);
        if (through < costs[next] - Judgement.EQUAL) {
          costs[next] = through;
          parents[next] = here.cell();
          open.add(new Reached(next, through));
        }
      }
    }
    List<Cell> path = new ArrayList<>();
    for (int cell = goal; !open.isEmpty() && cell != 0; cell = parents[cell]) {
      path.add(grid.cell(cell));
    }
    Collections.reverse(path);
    return new SearchResult(path, costs[goal], expanded, SearchResult.UNCOUNTED, 0, false);
  }

  /**
   * Returns a legal path as a tank can drive it, round each corner that it cuts. A tank cannot pass
   * between two walls.
   */
  public Optional<List<Cell>> drivable(List<Cell> path) {
    List<Cell> driven = new ArrayList<>();
    for (Cell cell : path) {
      Cell last = driven.isEmpty() ? cell : driven.get(driven.size() - 1);
      List<Cell> beside =
          Stream.of(new Cell(last.x(), cell.y()), new Cell(cell.x(), last.y()))
              .filter(grid()::isOpen)
              .toList();
      if (beside.isEmpty()) {
        return Optional.empty();
      }
      driven.addAll(beside.size() == 1 ? List.of(beside.get(0), cell) : List.of(cell));
    }
    return Optional.of(driven);
  }
}
