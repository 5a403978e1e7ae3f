package org.sightline.search;

import org.sightline.world.CellGrid;
import org.sightline.world.Heuristic;

/** The heuristic h: a guess at the cost from a cell to the goal. */
final class Estimate {
  /** The weight counts in thousandths, so that weighted ties stay exact. */
  private static final long WHOLE_WEIGHT = 1000;

  private final CellGrid grid;
  private final Heuristic heuristic;
  private final long weight;
  private final int goalX;
  private final int goalY;

  Estimate(Query query) {
    grid = query.grid();
    heuristic = query.options().heuristicInUse();
    weight = Math.round(query.options().weight() * WHOLE_WEIGHT);
    goalX = query.goal().x();
    goalY = query.goal().y();
  }

  long unweighted(int cell) {
    long dx = Math.abs(grid.x(cell) - goalX);
    long dy = Math.abs(grid.y(cell) - goalY);
    return switch (heuristic) {
      case OCTILE -> Math.abs(dx - dy) * Costs.STRAIGHT + Math.min(dx, dy) * Costs.DIAGONAL;
      case MANHATTAN -> (dx + dy) * Costs.STRAIGHT;
      case EUCLIDEAN -> Math.round(Math.sqrt((double) (dx * dx + dy * dy)) * Costs.STRAIGHT);
      case CHEBYSHEV -> Math.max(dx, dy) * Costs.STRAIGHT;
      case ZERO -> 0;
    };
  }

  long weighted(long h) {
    return weight == WHOLE_WEIGHT ? h : h * weight / WHOLE_WEIGHT;
  }
}
