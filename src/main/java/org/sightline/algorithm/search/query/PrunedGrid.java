package org.sightline.algorithm.search.query;

import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.grid.GridCosts;
import org.sightline.algorithm.search.grid.GridGraph;
import org.sightline.world.terrain.CellGrid;

/**
 * The grid for an A* that is not recorded. It leaves out the edges that the search would skip,
 * because the processor mispredicts those branches, which takes a third of the search's time.
 */
final class PrunedGrid implements Graph {
  private final GridGraph whole;
  private final CellGrid grid;
  private final Nodes nodes;

  PrunedGrid(GridGraph whole, CellGrid grid, Nodes nodes) {
    this.whole = whole;
    this.grid = grid;
    this.nodes = nodes;
  }

  @Override
  public int size() {
    return whole.size();
  }

  @Override
  public Edges edgesFrom(int cell) {
    long g = nodes.g(cell);
    int useful = 0;
    for (int move = 0; move < 8; move++) {
      int next = grid.neighbour(cell, move);
      useful |= nodes.wouldImprove(next, g + GridCosts.of(grid, move, next)) << move;
    }
    return whole.edgesFrom(cell, useful);
  }

  @Override
  public Graph reversed() {
    return whole.reversed();
  }
}
