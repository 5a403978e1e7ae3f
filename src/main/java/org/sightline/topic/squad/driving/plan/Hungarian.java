package org.sightline.topic.squad.driving.plan;

import java.util.Arrays;
import org.sightline.world.Cancellation;

/**
 * The Hungarian method, which gives each row of a table its own column at the lowest total cost.
 *
 * <p>Every row and column has a potential, and a pair's slack is its cost less the two potentials.
 * No slack is ever negative, and assigned pairs have none, which proves the assignment optimal.
 * Rows are added one at a time, each by the path of least slack to a free column.
 */
final class Hungarian {
  private static final int NONE = -1;

  private final long[][] costs;
  private final int columns;
  private final long[] rowPotentials;
  private final long[] columnPotentials;
  private final int[] columnOf;
  private final int[] rowOf;

  private Hungarian(long[][] costs) {
    this.costs = costs;
    columns = costs[0].length;
    rowPotentials = new long[costs.length];
    columnPotentials = new long[columns];
    columnOf = new int[costs.length];
    rowOf = new int[columns];
    Arrays.fill(columnOf, NONE);
    Arrays.fill(rowOf, NONE);
  }

  /**
   * Returns each row's column. There must be at least as many columns as rows, and no negative
   * cost.
   */
  static int[] assign(long[][] costs) {
    Hungarian method = new Hungarian(costs);
    for (int row = 0; row < costs.length; row++) {
      Cancellation.check();
      method.add(row);
    }
    return method.columnOf;
  }

  /**
   * Runs Dijkstra's algorithm over the slacks. From a column that is assigned, the path goes on
   * through its row.
   */
  private void add(int newRow) {
    long[] distances = new long[columns];
    Arrays.fill(distances, Long.MAX_VALUE);
    int[] reachedFrom = new int[columns];
    boolean[] closed = new boolean[columns];
    int nearest = NONE;
    long distance = 0;
    for (int row = newRow; row != NONE; row = rowOf[nearest]) {
      nearest = NONE;
      for (int column = 0; column < columns; column++) {
        if (closed[column]) {
          continue;
        }
        long through =
            distance + costs[row][column] - rowPotentials[row] - columnPotentials[column];
        if (through < distances[column]) {
          distances[column] = through;
          reachedFrom[column] = row;
        }
        if (nearest == NONE || distances[column] < distances[nearest]) {
          nearest = column;
        }
      }
      closed[nearest] = true;
      distance = distances[nearest];
    }
    rowPotentials[newRow] += distance;
    for (int column = 0; column < columns; column++) {
      if (closed[column] && column != nearest) {
        rowPotentials[rowOf[column]] += distance - distances[column];
        columnPotentials[column] -= distance - distances[column];
      }
    }
    reassignAlongPath(nearest, reachedFrom);
  }

  private void reassignAlongPath(int freeColumn, int[] reachedFrom) {
    int column = freeColumn;
    while (column != NONE) {
      int row = reachedFrom[column];
      int given = columnOf[row];
      rowOf[column] = row;
      columnOf[row] = column;
      column = given;
    }
  }
}
