package org.sightline.course.check;

import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.api.Cell;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.terrain.CellGrid;

/**
 * One search for a {@link Program} to run. The arrays go row by row.
 *
 * @param costs the cost of each cell, which is 0 for a wall
 * @param moves a bit for each legal move from each cell
 * @param usedObject whether the pathfinder first makes two other searches
 * @param reload whether the code is loaded afresh, which resets its static fields and global
 *     variables
 * @param watched whether every call is kept with its line, and not only the expansions
 */
@SuppressWarnings("ArrayRecordComponent") // Sent once, and never compared.
public record Request(
    int width,
    byte[] costs,
    byte[] moves,
    Cell start,
    Cell goal,
    boolean usedObject,
    boolean reload,
    boolean watched) {
  public static Request of(GridQuery query, boolean reload, boolean watched) {
    CellGrid grid = query.grid();
    byte[] costs = new byte[grid.width() * grid.height()];
    byte[] moves = new byte[costs.length];
    for (int i = 0; i < costs.length; i++) {
      int cell = grid.index(i % grid.width(), i / grid.width());
      costs[i] = (byte) grid.cost(cell);
      moves[i] = (byte) query.legalMoves(cell);
    }
    return new Request(
        grid.width(),
        costs,
        moves,
        query.start(),
        query.goal(),
        query.options().myCode() == CodeUse.USED_OBJECT,
        reload,
        watched);
  }

  /** The limit on expansions. It is enough for a slow but sound search, such as Bellman-Ford. */
  public long mostExpansions() {
    return 200_000 + 500L * costs.length;
  }

  /** The units of work that the search may take, in Python. */
  public int mostWork() {
    return TankCall.MOST_WORK * Math.min(20, 1 + costs.length / 100_000);
  }

  public int mostCallsKept(boolean onlyExpansions) {
    return watched
        ? Math.min(200_000, 1000 + 40 * costs.length)
        : Math.min(20_000, 200 + (onlyExpansions ? 4 : 60) * costs.length);
  }
}
