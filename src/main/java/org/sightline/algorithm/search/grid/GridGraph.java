package org.sightline.algorithm.search.grid;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.world.terrain.CellGrid;

/**
 * A grid's cells as nodes, and its moves as edges. A move costs its length times the ground
 * entered.
 */
public final class GridGraph implements Graph {
  private final CellGrid grid;

  /** A bit for each move that a search may try. */
  private final int moves;

  /** A bit for each move that is listed even when it is blocked. */
  private final int alwaysListed;

  private final boolean reversed;

  private GridGraph(CellGrid grid, int moves, int alwaysListed, boolean reversed) {
    this.grid = grid;
    this.moves = moves;
    this.alwaysListed = alwaysListed;
    this.reversed = reversed;
  }

  /** Returns the graph of the legal moves, of which a cell has up to 4 or up to 8. */
  public static GridGraph of(CellGrid grid, int moves) {
    return new GridGraph(grid, (1 << moves) - 1, 0, false);
  }

  /** Returns the graph with an edge for every move, so that a student sees why some are skipped. */
  public GridGraph withBlockedEdges() {
    return new GridGraph(grid, moves, moves, reversed);
  }

  @Override
  public int size() {
    return grid.size();
  }

  @Override
  public Edges edgesFrom(int cell) {
    return new Moves(cell, moves);
  }

  /** Returns only the edges of some moves, which are given as bits. */
  public Edges edgesFrom(int cell, int among) {
    return new Moves(cell, moves & among);
  }

  @Override
  public GridGraph reversed() {
    return new GridGraph(grid, moves, alwaysListed, !reversed);
  }

  private final class Moves implements Edges {
    private final int from;
    private final int legal;
    private int left;
    private int move;

    Moves(int from, int tried) {
      this.from = from;
      legal = grid.legalMoves(from);
      left = (legal & tried) | alwaysListed;
    }

    @Override
    public boolean next() {
      if (left == 0) {
        return false;
      }
      move = Integer.numberOfTrailingZeros(left);
      left &= left - 1;
      return true;
    }

    @Override
    public int to() {
      return grid.neighbour(from, move);
    }

    @Override
    public long cost() {
      return GridCosts.of(grid, move, reversed ? from : to());
    }

    @Override
    public boolean isBlocked() {
      return (legal >> move & 1) == 0;
    }
  }
}
