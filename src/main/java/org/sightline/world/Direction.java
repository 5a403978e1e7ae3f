package org.sightline.world;

import java.util.List;
import org.sightline.api.Cell;
import org.sightline.world.setting.Settings;

/** The moves between cells, in the order that searches try them: straight ones first. */
public enum Direction {
  EAST(1, 0),
  SOUTH(0, 1),
  WEST(-1, 0),
  NORTH(0, -1),
  SOUTH_EAST(1, 1),
  SOUTH_WEST(-1, 1),
  NORTH_WEST(-1, -1),
  NORTH_EAST(1, -1);

  private static final List<Direction> ALL = List.of(values());

  public final int dx;
  public final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /** Returns the direction of a move. Searches number the moves from 0 to 7. */
  public static Direction of(int move) {
    return ALL.get(move);
  }

  /** The name of the direction that is nearest to a heading. */
  public static String facing(double heading) {
    int eighth = (int) Math.round(heading / 45) % 8;
    return Settings.spelling(of(eighth / 2 + eighth % 2 * 4));
  }

  public Cell from(Cell cell) {
    return new Cell(cell.x() + dx, cell.y() + dy);
  }

  /**
   * Returns the cost of a move into a cell whose ground costs {@code ground}. The cost is infinite
   * unless the move's bit is set in {@code legalMoves}.
   */
  public static double cost(int legalMoves, Cell from, Cell to, int ground) {
    return cost(legalMoves, from, to, ground, Math.sqrt(2));
  }

  /** Returns the cost of a move where a diagonal has this length. */
  public static double cost(int legalMoves, Cell from, Cell to, int ground, double diagonal) {
    for (int move = 0; move < 8; move++) {
      if ((legalMoves >> move & 1) != 0
          && of(move).dx == to.x() - from.x()
          && of(move).dy == to.y() - from.y()) {
        return ground * (isDiagonal(move) ? diagonal : 1);
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  public static int opposite(int move) {
    return move ^ 2;
  }

  public static boolean isDiagonal(int move) {
    return move >= 4;
  }
}
