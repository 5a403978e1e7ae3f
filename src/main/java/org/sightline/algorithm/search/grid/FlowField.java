package org.sightline.algorithm.search.grid;

import java.util.Optional;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.graph.Costs;
import org.sightline.api.Cell;
import org.sightline.world.Direction;
import org.sightline.world.terrain.CellGrid;

/** For each cell, its cheapest cost to one goal, and the move that begins that path. Immutable. */
public final class FlowField {
  private static final byte NO_MOVE = -1;
  private final CellGrid grid;
  private final Cell goal;
  private final int expanded;
  private final double[] costs;
  private final byte[] moves;

  /** Copies what a finished search outwards from the goal has left. */
  public FlowField(CellGrid grid, Cell goal, Nodes nodes, int expanded) {
    this.grid = grid;
    this.goal = goal;
    this.expanded = expanded;
    costs = new double[grid.size()];
    moves = new byte[grid.size()];
    for (int cell = 0; cell < costs.length; cell++) {
      boolean reached = !nodes.isNew(cell);
      costs[cell] = reached ? (double) nodes.g(cell) / Costs.ONE : Double.POSITIVE_INFINITY;
      moves[cell] = NO_MOVE;
      for (byte move = 0; reached && move < 8; move++) {
        if (grid.canMove(cell, move) && grid.neighbour(cell, move) == nodes.parent(cell)) {
          moves[cell] = move;
        }
      }
    }
  }

  public Cell goal() {
    return goal;
  }

  /** Returns how many cells were expanded to make the field. */
  public int expanded() {
    return expanded;
  }

  /** Returns a cell's cost to the goal, which is infinite if there is no route. */
  public double cost(Cell cell) {
    return grid.contains(cell) ? costs[grid.index(cell)] : Double.POSITIVE_INFINITY;
  }

  /**
   * Returns the neighbour that a cell's arrow points at, or nothing at the goal or with no route.
   */
  public Optional<Cell> next(Cell cell) {
    int move = grid.contains(cell) ? moves[grid.index(cell)] : NO_MOVE;
    return move == NO_MOVE ? Optional.empty() : Optional.of(Direction.of(move).from(cell));
  }
}
