package org.sightline.algorithm.search.recording;

import java.util.Arrays;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.api.Cell;
import org.sightline.world.Direction;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.CellGrid;

/** The facts of one move on a grid, from the cell being expanded to another cell. */
record GridFacts(GridQuery query, Cell from, Cell to) {
  String side() {
    return Arrays.stream(Direction.values())
        .filter(
            way ->
                way.dx == Integer.signum(to.x() - from.x())
                    && way.dy == Integer.signum(to.y() - from.y()))
        .map(Settings::spelling)
        .findFirst()
        .orElseThrow();
  }

  String whyJump() {
    if (to.equals(query.goal())) {
      return "that is the goal";
    }
    return to.x() != from.x() && to.y() != from.y()
        ? "a scan to the side found something"
        : "a wall beside it has just ended";
  }

  String whyBlocked() {
    CellGrid grid = query.grid();
    return grid.isOpen(to)
        ? ": the move from " + from + " would " + whyIllegal()
        : ", " + side() + " of " + from + ": it is " + grid.whyClosed(to);
  }

  private String whyIllegal() {
    CellGrid grid = query.grid();
    return Stream.of(new Cell(to.x(), from.y()), new Cell(from.x(), to.y()))
        .filter(beside -> !grid.isOpen(beside))
        .map(beside -> "cut the corner of " + beside + ", which is " + grid.whyClosed(beside))
        .findFirst()
        .orElse("squeeze the tank's body past a shape");
  }
}
