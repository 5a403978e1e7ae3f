package org.sightline.course.check.shape;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.api.Cell;
import org.sightline.world.Tiles;
import org.sightline.world.terrain.CellGrid;

/**
 * How a learner's function wants its map written. Symbols are literals, such as 1, True or '#'.
 *
 * @param start the symbol that marks the start, or empty if the start is given apart
 * @param size the one size of map that the function takes, as columns and rows; null if it takes
 *     any
 * @param isSquare whether the function takes only square maps
 */
record Table(
    String ground, String wall, String start, String goal, @Nullable Cell size, boolean isSquare) {
  /**
   * A function that knows only costs is given walls as ground that no detour could cost as much as.
   */
  static final String COSTLY_WALL = "999999";

  static Table of(String ground, String wall) {
    return new Table(ground, wall, "", "", null, false);
  }

  Table withSymbols(String newGround, String newWall) {
    return new Table(newGround, newWall, start, goal, size, isSquare);
  }

  Table marking(String newStart, String newGoal) {
    return new Table(ground, wall, newStart, newGoal, size, isSquare);
  }

  Table sized(@Nullable Cell only, boolean square) {
    return new Table(ground, wall, start, goal, only, square);
  }

  /**
   * Returns the columns and rows of the table for a map, which walls fill out to the size that is
   * wanted.
   */
  Cell sizeFor(CellGrid grid) {
    int side = Math.max(grid.width(), grid.height());
    return size != null
        ? size
        : isSquare ? new Cell(side, side) : new Cell(grid.width(), grid.height());
  }

  List<List<String>> rows(Trip trip) {
    Cell whole = sizeFor(trip.grid());
    return IntStream.range(0, whole.y())
        .mapToObj(
            y -> IntStream.range(0, whole.x()).mapToObj(x -> symbol(trip, new Cell(x, y))).toList())
        .toList();
  }

  private String symbol(Trip trip, Cell cell) {
    if (!trip.grid().isOpen(cell)) {
      return wall;
    }
    if (!goal.isEmpty() && cell.equals(trip.goal())) {
      return goal;
    }
    if (!start.isEmpty() && cell.equals(trip.start())) {
      return start;
    }
    return symbolFor(trip.ground(trip.grid().index(cell)));
  }

  /**
   * Costly ground is written as its cost, or as one less where plain ground is 0 and that leaves
   * the wall its symbol.
   */
  private String symbolFor(int cost) {
    if (cost == Tiles.GROUND) {
      return ground;
    }
    if (ground.startsWith("'")) {
      return "'" + cost + "'";
    }
    return "" + (ground.equals("0") && !wall.equals("1") ? cost - 1 : cost);
  }

  /**
   * Returns the tile that a symbol of the script's own map stands for, if it is one that this table
   * writes.
   */
  OptionalInt tileOf(String symbol, boolean costs) {
    if (symbol.equals(wall)) {
      return OptionalInt.of(Tiles.WALL);
    }
    if (symbol.equals(start) || symbol.equals(goal)) {
      return OptionalInt.of(Tiles.GROUND);
    }
    return IntStream.rangeClosed(Tiles.GROUND, costs ? Tiles.HIGHEST_COST : Tiles.GROUND)
        .filter(cost -> symbol.equals(symbolFor(cost)))
        .findFirst();
  }

  /** Returns words such as "with 0 for ground and 1 for a wall". */
  String words() {
    String marks =
        (start.isEmpty() ? "" : ", " + start + " for the start")
            + (goal.isEmpty() ? "" : ", " + goal + " for the goal");
    return "with "
        + ground
        + " for ground"
        + marks
        + (wall.equals(COSTLY_WALL) ? " and a very high cost" : " and " + wall)
        + " for a wall";
  }
}
