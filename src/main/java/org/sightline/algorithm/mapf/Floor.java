package org.sightline.algorithm.mapf;

import org.sightline.api.Cell;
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

  public Floor(CellGrid grid) {
    width = grid.width();
    offsets = new int[] {1, width, -1, -width, 0};
    legalMoves = new byte[width * grid.height()];
    for (int cell = 0; cell < legalMoves.length; cell++) {
      int onGrid = grid.index(cell % width, cell / width);
      if (grid.isOpen(onGrid)) {
        legalMoves[cell] = (byte) ((grid.legalMoves(onGrid) & 0xF) | 1 << WAIT);
      }
    }
  }

  /** Returns one more than the highest number of a cell. */
  public int size() {
    return legalMoves.length;
  }

  /** Returns the cell that a move leads to, or {@link #NONE} if the move is not legal. */
  public int after(int cell, int move) {
    return (legalMoves[cell] >> move & 1) == 0 ? NONE : cell + offsets[move];
  }

  public Cell cell(int number) {
    return new Cell(number % width, number / width);
  }

  /** Returns the number of a cell of the map. */
  public int number(Cell cell) {
    return cell.y() * width + cell.x();
  }
}
