package org.sightline.algorithm.search.grid;

import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.Costs;
import org.sightline.world.Direction;
import org.sightline.world.terrain.CellGrid;

/** What moves and lines on a grid cost, in the whole numbers of {@link Costs}. */
public final class GridCosts {
  /**
   * {@code DIAGONAL / STRAIGHT} is a convergent of √2, so two sums of moves compare as the true
   * lengths do unless they differ by more than {@code STRAIGHT} diagonals.
   */
  public static final long STRAIGHT = Costs.ONE;

  public static final long DIAGONAL = 22_619_537;

  private GridCosts() {}

  /** The cost of a move into a cell. */
  public static long of(CellGrid grid, int move, int into) {
    return (Direction.isDiagonal(move) ? DIAGONAL : STRAIGHT) * grid.cost(into);
  }

  public static long octile(long dx, long dy) {
    return Math.abs(dx - dy) * STRAIGHT + Math.min(dx, dy) * DIAGONAL;
  }

  public static long octile(CellGrid grid, int from, int to) {
    return octile(Math.abs(grid.x(to) - grid.x(from)), Math.abs(grid.y(to) - grid.y(from)));
  }

  public static long straightLine(long dx, long dy) {
    return Math.round(Math.sqrt((double) (dx * dx + dy * dy)) * STRAIGHT);
  }

  public static long straightLine(CellGrid grid, int from, int to) {
    return straightLine((long) grid.x(to) - grid.x(from), (long) grid.y(to) - grid.y(from));
  }

  /** The true cost of a path. A leg of several cells costs its length times their mean ground. */
  public static double ofPath(CellGrid grid, int[] cells) {
    long straight = 0;
    long diagonal = 0;
    double legs = 0;
    int down = grid.neighbour(0, 1);
    for (int i = 1; i < cells.length; i++) {
      int apart = Math.abs(cells[i] - cells[i - 1]);
      if (apart == 1 || apart == down) {
        straight += grid.cost(cells[i]);
        continue;
      }
      int dx = Math.abs(grid.x(cells[i]) - grid.x(cells[i - 1]));
      int dy = Math.abs(grid.y(cells[i]) - grid.y(cells[i - 1]));
      if (dx > 1 || dy > 1) {
        int[] entered = GridLines.filledIn(grid, new int[] {cells[i - 1], cells[i]});
        legs +=
            Math.sqrt(dx * dx + dy * dy)
                * IntStream.of(entered).skip(1).map(grid::cost).average().orElseThrow();
      } else {
        diagonal += grid.cost(cells[i]);
      }
    }
    return straight + diagonal * Math.sqrt(2) + legs;
  }
}
