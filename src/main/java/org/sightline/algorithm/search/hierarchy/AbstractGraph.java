package org.sightline.algorithm.search.hierarchy;

import java.util.Arrays;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.api.Cell;
import org.sightline.world.terrain.CellGrid;

/**
 * The graph of one search: the entrances of a hierarchy, with a start and a goal joined to them.
 * The hierarchy itself is not changed. A node has the number of its cell.
 *
 * <p>If the start and the goal share a cluster, the path may never touch an entrance, so that one
 * cluster keeps its cells and their single moves.
 */
public final class AbstractGraph implements Graph {
  private final CellGrid grid;
  private final Hierarchy hierarchy;
  private final int start;
  private final int goal;
  private final Cluster ofStart;
  private final Cluster ofGoal;
  private final Links fromStart;

  /** The cost to the goal from each entrance of its cluster, if that entrance is joined to it. */
  private final long[] toGoal;

  public AbstractGraph(CellGrid grid, Hierarchy hierarchy, Cell start, Cell goal) {
    this.grid = grid;
    this.hierarchy = hierarchy;
    this.start = grid.index(start);
    this.goal = grid.index(goal);
    ofStart = hierarchy.clusterAt(start);
    ofGoal = hierarchy.clusterAt(goal);
    fromStart = new Links(ofStart.entrances());
    toGoal = new long[ofGoal.entrances()];
    Arrays.fill(toGoal, Cluster.NO_WAY);
  }

  Cluster clusterOf(int cell) {
    return hierarchy.clusterAt(grid.x(cell), grid.y(cell));
  }

  /** Adds an edge from the start to an entrance of its cluster if it can, and returns its cost. */
  long joinStart(int entrance) {
    long cost = ofStart.costOfWay(grid, start, entrance, /* backward= */ false);
    if (cost != Cluster.NO_WAY) {
      fromStart.add(ofStart.entrance(entrance), cost);
    }
    return cost;
  }

  /** Adds an edge to the goal from an entrance of its cluster if it can, and returns its cost. */
  long joinGoal(int entrance) {
    toGoal[entrance] = ofGoal.costOfWay(grid, goal, entrance, /* backward= */ true);
    return toGoal[entrance];
  }

  /** Extends a path by the cells of the edge from its end to a node. */
  void refine(CellPath path, int to) {
    Cluster cluster = clusterOf(path.end());
    if (!cluster.area().contains(grid.x(to), grid.y(to)) || keepsItsCells(cluster)) {
      path.moveTo(to);
    } else if (cluster.indexOf(to) >= 0) {
      cluster.followWay(grid, path, cluster.indexOf(to));
    } else {
      CellPath fromGoal = new CellPath(grid, goal, hierarchy.cut().side());
      cluster.followWay(grid, fromGoal, cluster.indexOf(path.end()));
      for (int i = fromGoal.size() - 2; i >= 0; i--) {
        path.moveTo(fromGoal.cell(i));
      }
    }
  }

  private boolean keepsItsCells(Cluster cluster) {
    return holds(cluster, start) && holds(cluster, goal);
  }

  private boolean holds(Cluster cluster, int cell) {
    return cluster.area().contains(grid.x(cell), grid.y(cell));
  }

  @Override
  public int size() {
    return grid.size();
  }

  @Override
  public Edges edgesFrom(int node) {
    return linksFrom(node).edges();
  }

  private Links linksFrom(int node) {
    Cluster cluster = clusterOf(node);
    boolean nearGoal = holds(cluster, goal);
    if (nearGoal && holds(cluster, start)) {
      return cluster.movesFrom(grid, node);
    }
    int entrance = cluster.indexOf(node);
    if (entrance < 0) {
      return node == start ? fromStart : new Links(0);
    }
    return nearGoal && toGoal[entrance] != Cluster.NO_WAY
        ? cluster.linksFrom(entrance).with(goal, toGoal[entrance])
        : cluster.linksFrom(entrance);
  }

  @Override
  public Graph reversed() {
    throw new UnsupportedOperationException("The abstract graph is searched only from the start");
  }
}
