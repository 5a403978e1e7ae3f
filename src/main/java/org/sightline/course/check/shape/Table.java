package org.sightline.course.check.shape;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.api.Cell;
import org.sightline.world.Tiles;

/**
 * How a learner's function wants its map written. Symbols are literals, such as 1, True or '#'.
 *
 * @param start the symbol that marks the start, or empty if the start is given apart
 */
record Table(String ground, String wall, String start, String goal, Demands demands) {
  /**
   * A function that knows only costs is given walls as ground that no detour could cost as much as.
   */
  static final String COSTLY_WALL = "999999";

  /** In a dict of cells, a wall may simply have no key. */
  static final String NO_KEY = "None";

  static Table of(String ground, String wall) {
    return new Table(ground, wall, "", "", Demands.NONE);
  }

  Table withSymbols(String newGround, String newWall) {
    return new Table(newGround, newWall, start, goal, demands);
  }

  Table marking(String newStart, String newGoal) {
    return new Table(ground, wall, newStart, newGoal, demands);
  }

  Table demanding(Demands changed) {
    return new Table(ground, wall, start, goal, changed);
  }

  List<List<String>> rows(Trip trip) {
    Cell whole = demands.sizeFor(trip.grid().scenario().tiles());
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
