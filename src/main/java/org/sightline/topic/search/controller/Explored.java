package org.sightline.topic.search.controller;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.Direction;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.terrain.CellGrid;

/**
 * The cells that a tank with a sensor knows. The tank takes all the others for open ground.
 *
 * @param seen a map that has a wall in each cell that the tank has not seen
 * @param from the cell from which the tank last looked
 */
public record Explored(Tiles seen, @Nullable Cell from) {
  private static final Listing CODE = new Listing("sensor");
  private static final Line LOOK =
      CODE.step("look at the cells in range", "From {0} it sees {1} that it had not seen before.");
  private static final Line COSTLIER =
      CODE.step(
          "if the path costs more: search again",
          "The move from {0} to {1} {2}, so its path is out of date.");
  private static final Line SAME =
      CODE.or("None of them changes what its path costs, so it keeps to that.");

  static Explored nothing(Scenario scenario) {
    return new Explored(
        Tiles.filled(scenario.tiles().width(), scenario.tiles().height(), Tiles.WALL), null);
  }

  public boolean knows(int x, int y) {
    return !seen.isWall(x, y);
  }

  boolean knows(Cell cell) {
    return knows(cell.x(), cell.y());
  }

  /**
   * Returns what is known once the tank has seen the cells in range. If none of them is new, the
   * result has the very same tiles.
   */
  Explored look(AgentContext context, int range) {
    Cell own = context.scenario().cellAt(context.at());
    if (own.equals(from)) {
      return this;
    }
    Tiles.Editor now = seen.edit();
    int fresh = 0;
    for (int y = Math.max(0, own.y() - range);
        y <= Math.min(seen.height() - 1, own.y() + range);
        y++) {
      for (int x = Math.max(0, own.x() - range);
          x <= Math.min(seen.width() - 1, own.x() + range);
          x++) {
        fresh += knows(x, y) ? 0 : 1;
        now.set(x, y, Tiles.GROUND);
      }
    }
    if (fresh > 0) {
      context.step(LOOK, own, Narration.count(fresh, "cell"));
    }
    return new Explored(fresh == 0 ? seen : now.done(), own);
  }

  /**
   * Whether the cells seen since {@code before} change the cost of some move of a path. A cost can
   * only rise.
   */
  boolean changesCostOf(AgentContext context, List<Cell> path, Explored before) {
    if (seen.equals(before.seen)) {
      return false;
    }
    CellGrid grid = context.planner().grid();
    for (int i = 1; i < path.size(); i++) {
      double cost = cost(grid, path.get(i - 1), path.get(i));
      if (cost != before.cost(grid, path.get(i - 1), path.get(i))) {
        context.step(
            COSTLIER,
            path.get(i - 1),
            path.get(i),
            Double.isInfinite(cost) ? "is blocked" : "is on to costly ground");
        return true;
      }
    }
    context.step(SAME);
    return false;
  }

  /** Returns what a move's length is multiplied by, as far as the tank knows. */
  private double cost(CellGrid grid, Cell from, Cell to) {
    boolean walled =
        Stream.of(to, new Cell(from.x(), to.y()), new Cell(to.x(), from.y()))
            .anyMatch(cell -> knows(cell) && !grid.isOpen(cell));
    boolean squeezed =
        grid.hasSqueezes()
            && knows(from)
            && knows(to)
            && Double.isInfinite(Direction.cost(grid.legalMoves(grid.index(from)), from, to, 1));
    if (walled || squeezed) {
      return Double.POSITIVE_INFINITY;
    }
    return knows(to) ? grid.cost(grid.index(to)) : Tiles.GROUND;
  }
}
