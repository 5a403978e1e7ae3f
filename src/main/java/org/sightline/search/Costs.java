package org.sightline.search;

import org.sightline.world.CellGrid;
import org.sightline.world.Direction;

/**
 * Costs as whole numbers, so that equal costs are exactly equal. With a floating √2, rounding
 * breaks ties and A* floods an empty map.
 */
public final class Costs {
  /**
   * {@code DIAGONAL / STRAIGHT} is a convergent of √2, so two sums of moves compare as the true
   * lengths do unless they differ by more than {@code STRAIGHT} diagonals.
   */
  static final long STRAIGHT = 15_994_428;

  static final long DIAGONAL = 22_619_537;

  private Costs() {}

  /** The cost of a move into a cell. */
  static long of(CellGrid grid, int move, int into) {
    return (Direction.isDiagonal(move) ? DIAGONAL : STRAIGHT) * grid.cost(into);
  }

  /** In cells, as people read it. */
  public static double shown(long cost) {
    return (double) cost / STRAIGHT;
  }

  /** The true cost of a path, added up from its moves. */
  static double ofPath(CellGrid grid, int[] cells) {
    long straight = 0;
    long diagonal = 0;
    for (int i = 1; i < cells.length; i++) {
      if (grid.x(cells[i]) != grid.x(cells[i - 1]) && grid.y(cells[i]) != grid.y(cells[i - 1])) {
        diagonal += grid.cost(cells[i]);
      } else {
        straight += grid.cost(cells[i]);
      }
    }
    return straight + diagonal * Math.sqrt(2);
  }
}
