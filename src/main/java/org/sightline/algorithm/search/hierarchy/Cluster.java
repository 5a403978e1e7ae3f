package org.sightline.algorithm.search.hierarchy;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.grid.GridCosts;
import org.sightline.world.Cancellation;
import org.sightline.world.terrain.CellGrid;

/**
 * One cluster, with all that is worked out for it beforehand: its entrances, the edges that leave
 * them, and the cheapest way to each entrance from every cell. With those ways kept, joining a
 * start and refining an edge need no search. Immutable.
 *
 * <p>Cells go by their numbers in the grid, and entrances by their index in the cluster.
 */
public final class Cluster {
  /** The cost of a way that does not exist. */
  static final long NO_WAY = -1;

  /** About how much memory each part takes, with the headers of its objects. */
  private static final int BYTES_OF_CLUSTER = 280;

  private static final int BYTES_OF_ENTRANCE = 120;
  private static final int BYTES_OF_EDGE = Integer.BYTES + Long.BYTES;

  private final Patch patch;
  private final int[] entrances;
  private final Links[] links;

  /** For each entrance, the first move toward it from each spot of the patch. */
  private final byte[][] firstMoves;

  private final long expanded;

  Cluster(CellGrid grid, Patch patch, WayFinder finder) {
    this.patch = patch;
    entrances = patch.entrances();
    links = IntStream.of(entrances).mapToObj(this::crossingsFrom).toArray(Links[]::new);
    firstMoves = new byte[entrances.length][];
    long work = 0;
    for (int to = 0; to < entrances.length; to++) {
      Cancellation.check();
      firstMoves[to] = finder.toward(spot(grid, entrances[to]), patch);
      work += finder.expanded();
      for (int from = 0; from < entrances.length; from++) {
        int spot = spot(grid, entrances[from]);
        if (from != to && firstMoves[to][spot] != WayFinder.NO_WAY) {
          links[from].add(entrances[to], finder.costFrom(spot));
        }
      }
    }
    Arrays.setAll(links, entrance -> links[entrance].copy(0));
    expanded = work;
  }

  private Links crossingsFrom(int cell) {
    Links out = new Links(1);
    for (Crossing crossing : patch.crossings) {
      if (crossing.from() == cell) {
        out.add(crossing.to(), crossing.cost());
      }
    }
    return out;
  }

  private int spot(CellGrid grid, int cell) {
    return patch.area.spot(grid.x(cell), grid.y(cell));
  }

  public Area area() {
    return patch.area;
  }

  Patch patch() {
    return patch;
  }

  /** Returns how many entrances the cluster has. */
  public int entrances() {
    return entrances.length;
  }

  /** Returns the cell of the entrance with this index. */
  public int entrance(int index) {
    return entrances[index];
  }

  /** Returns the index of the entrance in a cell, which is negative if there is none. */
  int indexOf(int cell) {
    return Arrays.binarySearch(entrances, cell);
  }

  Links linksFrom(int entrance) {
    return links[entrance];
  }

  /** Returns the edges from an entrance: across the border, and then to the other entrances. */
  public Edges edgesFrom(int entrance) {
    return links[entrance].edges();
  }

  /** Returns a cell's single moves: across the border if it is an entrance, and then inside. */
  Links movesFrom(CellGrid grid, int cell) {
    Links out = crossingsFrom(cell).copy(8);
    for (int left = patch.legalMoves(spot(grid, cell)); left != 0; left &= left - 1) {
      int move = Integer.numberOfTrailingZeros(left);
      int next = grid.neighbour(cell, move);
      out.add(next, GridCosts.of(grid, move, next));
    }
    return out;
  }

  /**
   * Returns the cost of the kept way from a cell to an entrance, or {@link #NO_WAY}.
   *
   * @param backward whether the way is walked from the entrance to the cell
   */
  long costOfWay(CellGrid grid, int cell, int entrance, boolean backward) {
    byte[] moves = firstMoves[entrance];
    int spot = spot(grid, cell);
    long cost = 0;
    while (moves[spot] < WayFinder.ARRIVED) {
      int next = patch.neighbour(spot, moves[spot]);
      cost += patch.cost(moves[spot], backward ? spot : next);
      spot = next;
    }
    return moves[spot] == WayFinder.ARRIVED ? cost : NO_WAY;
  }

  /** Extends a path, which ends in this cluster, by the kept way to an entrance. */
  void followWay(CellGrid grid, CellPath path, int entrance) {
    byte[] moves = firstMoves[entrance];
    for (int spot = spot(grid, path.end());
        moves[spot] < WayFinder.ARRIVED;
        spot = patch.neighbour(spot, moves[spot])) {
      path.move(moves[spot]);
    }
  }

  /** Whether the two clusters differ in their own cells, and not only at their borders. */
  public boolean hasOtherCellsThan(Cluster other) {
    return !patch.hasSameCells(other.patch);
  }

  /** Returns how many cells were expanded to build the cluster. */
  public long expanded() {
    return expanded;
  }

  /** Returns how many edges leave the entrances. */
  public long edges() {
    return Stream.of(links).mapToLong(Links::size).sum();
  }

  long bytes() {
    return bytes(patch, entrances.length, edges());
  }

  /** Returns the most memory that a patch's cluster can take, without building it. */
  static long mostBytes(Patch patch) {
    long entrances = patch.crossings.size();
    return bytes(patch, entrances, entrances * entrances);
  }

  private static long bytes(Patch patch, long entrances, long edges) {
    return BYTES_OF_CLUSTER
        + BYTES_OF_ENTRANCE * entrances
        + BYTES_OF_EDGE * edges
        + (entrances + 2) * patch.area.size();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Cluster cluster && patch.equals(cluster.patch));
  }

  @Override
  public int hashCode() {
    return patch.hashCode();
  }
}
