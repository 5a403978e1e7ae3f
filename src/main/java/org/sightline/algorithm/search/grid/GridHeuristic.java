package org.sightline.algorithm.search.grid;

import java.util.function.IntToLongFunction;
import org.sightline.algorithm.search.graph.Costs;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.api.Cell;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

/** A cell's h, from how many columns and rows lie between it and the goal. */
public final class GridHeuristic implements IntToLongFunction {
  private final CellGrid grid;
  private final Estimate heuristic;
  private final int goalX;
  private final int goalY;

  public GridHeuristic(CellGrid grid, Estimate heuristic, Cell goal) {
    this.grid = grid;
    this.heuristic = heuristic;
    goalX = goal.x();
    goalY = goal.y();
  }

  @Override
  public long applyAsLong(int cell) {
    long dx = Math.abs(grid.x(cell) - goalX);
    long dy = Math.abs(grid.y(cell) - goalY);
    // The usual heuristic is kept out of the switch, which is too large to be inlined.
    return heuristic == Heuristic.OCTILE ? GridCosts.octile(dx, dy) : any(dx, dy);
  }

  private long any(long dx, long dy) {
    if (!(heuristic instanceof Heuristic named)) {
      return Math.min(
          SearchProblem.HIGHEST_H, Math.round(heuristic.of((double) dx, (double) dy) * Costs.ONE));
    }
    return switch (named) {
      case OCTILE -> GridCosts.octile(dx, dy);
      case MANHATTAN -> (dx + dy) * GridCosts.STRAIGHT;
      case EUCLIDEAN, LANDMARKS -> GridCosts.straightLine(dx, dy);
      case CHEBYSHEV -> Math.max(dx, dy) * GridCosts.STRAIGHT;
      case ZERO -> 0;
    };
  }
}
