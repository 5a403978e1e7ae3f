package org.sightline.algorithm.search.hierarchy;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.grid.GridCosts;
import org.sightline.world.Direction;
import org.sightline.world.terrain.CellGrid;

/**
 * All that a cluster is built from: its piece of the grid, and the crossings of its border. Equal
 * patches give equal clusters, so a cluster is rebuilt exactly when its patch has changed.
 */
final class Patch {
  final Area area;
  final List<Crossing> crossings;

  /** The cost of each spot's ground. A spot is a cell's number within the area. */
  private final byte[] costs;

  /** For each spot, a bit for each legal move that stays in the area. */
  private final byte[] legalMoves;

  private final int[] offsets = new int[8];

  Patch(CellGrid grid, Area area, int moves) {
    this.area = area;
    crossings = Openings.crossingsOf(grid, area, moves);
    costs = new byte[area.size()];
    legalMoves = new byte[area.size()];
    for (int y = area.top(), spot = 0; y < area.top() + area.height(); y++) {
      for (int x = area.left(); x < area.left() + area.width(); x++, spot++) {
        int cell = grid.index(x, y);
        costs[spot] = (byte) grid.cost(cell);
        legalMoves[spot] =
            (byte) (grid.legalMoves(cell) & ((1 << moves) - 1) & area.movesWithin(x, y));
      }
    }
    Arrays.setAll(offsets, move -> Direction.of(move).dy * area.width() + Direction.of(move).dx);
  }

  /** Returns the numbers of the cells at which the border may be crossed, in order. */
  int[] entrances() {
    return crossings.stream().mapToInt(Crossing::from).distinct().sorted().toArray();
  }

  int legalMoves(int spot) {
    return legalMoves[spot] & 0xFF;
  }

  int neighbour(int spot, int move) {
    return spot + offsets[move];
  }

  /** Returns the cost of a move into a spot. */
  long cost(int move, int into) {
    return (Direction.isDiagonal(move) ? GridCosts.DIAGONAL : GridCosts.STRAIGHT) * costs[into];
  }

  boolean hasSameCells(Patch other) {
    return area.equals(other.area)
        && Arrays.equals(costs, other.costs)
        && Arrays.equals(legalMoves, other.legalMoves);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Patch patch && hasSameCells(patch) && crossings.equals(patch.crossings);
  }

  @Override
  public int hashCode() {
    return Objects.hash(area, crossings);
  }
}
