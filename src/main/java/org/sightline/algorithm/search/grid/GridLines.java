package org.sightline.algorithm.search.grid;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.terrain.CellGrid;

/** Straight lines between the centres of cells. */
public final class GridLines {
  /** The move for each sign of dx and dy, row by row; the middle is no move. */
  private static final int[] MOVES = {6, 3, 7, 2, 0, 0, 5, 1, 4};

  private GridLines() {}

  public static int moveToward(CellGrid grid, int from, int to) {
    return MOVES[
        3 * Integer.signum(grid.y(to) - grid.y(from))
            + Integer.signum(grid.x(to) - grid.x(from))
            + 4];
  }

  /**
   * Offers each move along a line, and returns false as soon as a move is refused. Where the line
   * passes exactly through a corner, the move is diagonal.
   */
  private static boolean walk(CellGrid grid, int from, int to, MoveTest accepts) {
    long across = Math.abs(grid.x(to) - grid.x(from));
    long down = Math.abs(grid.y(to) - grid.y(from));
    int sideways = grid.x(to) > grid.x(from) ? 0 : 2;
    int upOrDown = grid.y(to) > grid.y(from) ? 1 : 3;
    int diagonal = moveToward(grid, from, to);
    // Negative while the next border to be crossed is between two columns.
    long order = down - across;
    for (int cell = from; cell != to; ) {
      int move = order < 0 ? sideways : order > 0 ? upOrDown : diagonal;
      order += (order <= 0 ? 2 * down : 0) - (order >= 0 ? 2 * across : 0);
      if (!accepts.test(cell, move)) {
        return false;
      }
      cell = grid.neighbour(cell, move);
    }
    return true;
  }

  private interface MoveTest {
    boolean test(int cell, int move);
  }

  /** Whether the line touches no closed cell, even at a corner. */
  public static boolean inSight(CellGrid grid, int from, int to) {
    return walk(grid, from, to, grid::canMove);
  }

  /** Every cell on the way through points that are joined by rows, columns and diagonals. */
  public static int[] filledInStraight(CellGrid grid, int[] points) {
    int length = 1;
    for (int i = 1; i < points.length; i++) {
      length +=
          Math.max(
              Math.abs(grid.x(points[i]) - grid.x(points[i - 1])),
              Math.abs(grid.y(points[i]) - grid.y(points[i - 1])));
    }
    int[] cells = new int[length];
    cells[0] = points[0];
    for (int i = 1, last = 0; i < points.length; i++) {
      int move = moveToward(grid, points[i - 1], points[i]);
      for (int cell = points[i - 1]; cell != points[i]; cells[++last] = cell) {
        cell = grid.neighbour(cell, move);
      }
    }
    return cells;
  }

  /** Every cell on the way through these points. */
  public static int[] filledIn(CellGrid grid, int[] points) {
    IntStream.Builder cells = IntStream.builder().add(points[0]);
    for (int i = 1; i < points.length; i++) {
      walk(
          grid,
          points[i - 1],
          points[i],
          (cell, move) -> {
            cells.add(grid.neighbour(cell, move));
            return true;
          });
    }
    return cells.build().toArray();
  }

  public static List<Cell> filledIn(CellGrid grid, List<Cell> points) {
    return points.isEmpty()
        ? points
        : new CellList(grid, filledIn(grid, points.stream().mapToInt(grid::index).toArray()));
  }

  /** Returns the points of a path, without those at which it goes straight on. */
  public static int[] turningPoints(CellGrid grid, int[] points) {
    IntFunction<Point> at = i -> new Point(grid.x(points[i]), grid.y(points[i]));
    return IntStream.range(0, points.length)
        .filter(
            i ->
                i == 0
                    || i == points.length - 1
                    || new Segment(at.apply(i - 1), at.apply(i + 1)).sideOf(at.apply(i)) != 0)
        .map(i -> points[i])
        .toArray();
  }
}
