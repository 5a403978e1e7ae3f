package org.sightline.world.terrain;

import org.sightline.world.Cancellation;
import org.sightline.world.Direction;

/** Straight scans for jump point search, which look at 64 cells at a time. */
public final class JumpScans {
  private final CellGrid grid;
  private final int rows;
  private final int columns;

  /** For each straight move, a bit for each cell at which a scan stops: a wall, or a wall's end. */
  private final long[][] stops = new long[4][];

  JumpScans(CellGrid grid) {
    this.grid = grid;
    rows = grid.height() + 2;
    columns = grid.width() + 2;
    for (int move = 0; move < 4; move++) {
      Cancellation.check();
      stops[move] = new long[grid.size() / Long.SIZE + 1];
      for (int cell = 0; cell < grid.size(); cell++) {
        if (!grid.isOpen(cell)
            || opensBeside(cell, move, (move + 1) & 3)
            || opensBeside(cell, move, (move + 3) & 3)) {
          int bit = bitOf(cell, move);
          stops[move][bit >> 6] |= 1L << bit;
        }
      }
    }
  }

  /** Whether a wall on one side has just ended, so that a path may turn round it here. */
  private boolean opensBeside(int cell, int move, int side) {
    return grid.isOpen(grid.neighbour(cell, side))
        && !grid.isOpen(grid.neighbour(grid.neighbour(cell, Direction.opposite(move)), side));
  }

  /** Returns a cell's bit in a move's table, where the move always leads to the next bit. */
  private int bitOf(int cell, int move) {
    int forward = (move & 1) == 0 ? cell : (grid.x(cell) + 1) * rows + grid.y(cell) + 1;
    return move < 2 ? forward : rows * columns - 1 - forward;
  }

  /**
   * Scans in a straight line, and returns the first cell that is the goal or has a forced
   * neighbour. If a wall comes first, returns {@code ~cell} for the last cell before the wall.
   */
  public int along(int from, int move, int goal) {
    long[] bits = stops[move];
    int start = bitOf(from, move);
    int word = (start + 1) >> 6;
    long found = bits[word] & -1L << (start + 1);
    while (found == 0) {
      found = bits[++word];
    }
    int steps = (word << 6) + Long.numberOfTrailingZeros(found) - start;
    int toGoal = bitOf(goal, move) - start;
    if (toGoal > 0 && toGoal <= steps) {
      return goal;
    }
    int stride = grid.neighbour(0, move);
    int end = from + steps * stride;
    return grid.isOpen(end) ? end : ~(end - stride);
  }
}
