package org.sightline.algorithm.search.hierarchy;

import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.grid.GridCosts;
import org.sightline.algorithm.search.grid.GridLines;
import org.sightline.world.Direction;
import org.sightline.world.terrain.CellGrid;

/**
 * A way between two cells that is as short as on open ground, and bends at most once: so many of
 * one move, and then so many of another.
 */
record DirectWay(int firstMove, int firstCount, int secondMove, int secondCount) {
  /** The cost of a way that is blocked. */
  private static final long BLOCKED = Long.MAX_VALUE;

  /** Returns a clear way between two cells that costs less than {@code limit}, if there is one. */
  static @Nullable DirectWay cheaperThan(long limit, CellGrid grid, int from, int to, int moves) {
    DirectWay way = between(grid, from, to, moves);
    if (way.length() >= limit) {
      return null;
    }
    if (way.cost(grid, from) < limit) {
      return way;
    }
    return way.swapped().cost(grid, from) < limit ? way.swapped() : null;
  }

  /** Returns the way that goes diagonally first or, with four moves, along the row first. */
  private static DirectWay between(CellGrid grid, int from, int to, int moves) {
    int dx = grid.x(to) - grid.x(from);
    int dy = grid.y(to) - grid.y(from);
    int across = Math.abs(dx);
    int down = Math.abs(dy);
    int alongRow = dx > 0 ? 0 : 2;
    int alongColumn = dy > 0 ? 1 : 3;
    return moves == 4
        ? new DirectWay(alongRow, across, alongColumn, down)
        : new DirectWay(
            GridLines.moveToward(grid, from, to),
            Math.min(across, down),
            across > down ? alongRow : alongColumn,
            Math.abs(across - down));
  }

  /** Returns the way that makes the same moves in the other order. */
  private DirectWay swapped() {
    return new DirectWay(secondMove, secondCount, firstMove, firstCount);
  }

  /** Returns the cost on open ground, below which no path between the two cells can go. */
  private long length() {
    return firstCount * lengthOf(firstMove) + secondCount * lengthOf(secondMove);
  }

  private static long lengthOf(int move) {
    return Direction.isDiagonal(move) ? GridCosts.DIAGONAL : GridCosts.STRAIGHT;
  }

  /** Returns the cost of going this way from a cell, or {@link #BLOCKED}. */
  private long cost(CellGrid grid, int from) {
    long cost = 0;
    for (int i = 0, cell = from; i < firstCount + secondCount; i++) {
      int move = move(i);
      if (!grid.canMove(cell, move)) {
        return BLOCKED;
      }
      cell = grid.neighbour(cell, move);
      cost += GridCosts.of(grid, move, cell);
    }
    return cost;
  }

  void extend(CellPath path) {
    for (int i = 0; i < firstCount + secondCount; i++) {
      path.move(move(i));
    }
  }

  private int move(int index) {
    return index < firstCount ? firstMove : secondMove;
  }
}
