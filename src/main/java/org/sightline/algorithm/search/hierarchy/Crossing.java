package org.sightline.algorithm.search.hierarchy;

import org.sightline.algorithm.search.grid.GridCosts;
import org.sightline.world.terrain.CellGrid;

/**
 * A move by which a path may leave a cluster. The cells at its two ends are entrances.
 *
 * @param from the number of the cell in the cluster
 * @param to the number of the cell in the next cluster
 */
record Crossing(int from, int to, long cost) {
  static Crossing of(CellGrid grid, int from, int move) {
    int to = grid.neighbour(from, move);
    return new Crossing(from, to, GridCosts.of(grid, move, to));
  }
}
