package org.sightline.algorithm.mapf;

import java.util.ArrayList;
import java.util.List;
import org.sightline.api.Cell;
import org.sightline.world.Direction;
import org.sightline.world.terrain.CellGrid;

/**
 * The cells on which agents plan together, each with a number. Every move takes one unit of time,
 * whatever the ground costs.
 */
public final class Floor {
  /** Stands for no cell, and for no agent. */
  public static final int NONE = -1;

  /** Moves 0 to 3 are the straight {@link Direction}s, and this one stays in the cell. */
  public static final int WAIT = 4;

  private final int width;
  private final int[] offsets;

  /** A bit for each move that is legal from a cell. A cell that is not open has none. */
  private final byte[] legalMoves;

  /** Says whether an agent may go from a cell to the next, or may stay if they are the same. */
  public interface MoveTest {
    boolean allows(Cell from, Cell to);
  }

  public Floor(CellGrid grid) {
    this(grid, 1, new Cell(0, 0));
  }

  /**
   * Makes a floor for wide agents. It has only the cells that are a multiple of {@code stride}
   * columns and rows from the origin, so one move covers that many of the map's cells.
   */
  public Floor(CellGrid grid, int stride, Cell origin) {
    width = grid.width();
    offsets = new int[] {stride, stride * width, -stride, -stride * width, 0};
    legalMoves = new byte[width * grid.height()];
    for (int y = origin.y() % stride; y < grid.height(); y += stride) {
      for (int x = origin.x() % stride; x < width; x += stride) {
        legalMoves[y * width + x] = movesFrom(grid, grid.index(x, y), stride);
      }
    }
  }

  private Floor(Floor other) {
    width = other.width;
    offsets = other.offsets;
    legalMoves = other.legalMoves.clone();
  }

  private static byte movesFrom(CellGrid grid, int start, int stride) {
    if (!grid.isOpen(start)) {
      return 0;
    }
    int moves = 1 << WAIT;
    for (int move = 0; move < WAIT; move++) {
      int covered = 0;
      for (int cell = start; covered < stride && grid.canMove(cell, move); covered++) {
        cell = grid.neighbour(cell, move);
      }
      moves |= covered == stride ? 1 << move : 0;
    }
    return (byte) moves;
  }

  /**
   * Returns a copy without those moves to and from some cells that fail a test. A cell in which an
   * agent may not stay must fail for every move.
   */
  public Floor restricted(List<Cell> cells, MoveTest test) {
    Floor copy = new Floor(this);
    for (Cell cell : cells) {
      int from = number(cell);
      for (int move = 0; move <= WAIT; move++) {
        int to = after(from, move);
        if (to != NONE && !test.allows(cell, cell(to))) {
          int back = move == WAIT ? WAIT : Direction.opposite(move);
          copy.legalMoves[from] &= (byte) ~(1 << move);
          copy.legalMoves[to] &= (byte) ~(1 << back);
        }
      }
    }
    return copy;
  }

  public boolean isOpen(int cell) {
    return legalMoves[cell] != 0;
  }

  /** Returns one more than the highest number of a cell. */
  public int size() {
    return legalMoves.length;
  }

  /** Returns the cell that a move leads to, or {@link #NONE} if the move is not legal. */
  public int after(int cell, int move) {
    return (legalMoves[cell] >> move & 1) == 0 ? NONE : cell + offsets[move];
  }

  /** Returns the cells that are one move from a cell, in a list that the caller may change. */
  public List<Integer> neighbours(int cell) {
    List<Integer> neighbours = new ArrayList<>();
    for (int move = 0; move < WAIT; move++) {
      if (after(cell, move) != NONE) {
        neighbours.add(after(cell, move));
      }
    }
    return neighbours;
  }

  public Cell cell(int number) {
    return new Cell(number % width, number / width);
  }

  /** Returns how many moves lie between two cells if nothing is in the way. */
  public int fewestMoves(Cell from, Cell to) {
    int stride = offsets[0];
    return (Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y())) / stride;
  }

  /** Returns the number of a cell of the map. */
  public int number(Cell cell) {
    return cell.y() * width + cell.x();
  }
}
