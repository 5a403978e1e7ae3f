package org.sightline.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.api.Cell;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/** gdx-ai's A*, with its connections, pathfinder and path all made once. */
final class GdxSolver implements Solver {
  private static final class Tile {
    final int index;
    final int x;
    final int y;
    final Array<Connection<Tile>> links = new Array<>(8);

    Tile(int index, Cell cell) {
      this.index = index;
      x = cell.x();
      y = cell.y();
    }

    double distanceTo(Tile other) {
      return Octile.distance(x - other.x, y - other.y, Octile.DIAGONAL);
    }
  }

  private record Link(Tile getFromNode, Tile getToNode, float getCost)
      implements Connection<Tile> {}

  private record TileGraph(int getNodeCount) implements IndexedGraph<Tile> {
    @Override
    public int getIndex(Tile tile) {
      return tile.index;
    }

    @Override
    public Array<Connection<Tile>> getConnections(Tile tile) {
      return tile.links;
    }
  }

  private final CellGrid grid;
  private final Tile[][] rows;
  private final IndexedAStarPathFinder<Tile> finder;
  private final DefaultGraphPath<Tile> path = new DefaultGraphPath<>();

  GdxSolver(CellGrid grid) {
    this.grid = grid;
    Tiles tiles = grid.scenario().tiles();
    rows = new Tile[tiles.height()][tiles.width()];
    int count = 0;
    for (int y = 0; y < tiles.height(); y++) {
      for (int x = 0; x < tiles.width(); x++) {
        if (!tiles.isWall(x, y)) {
          rows[y][x] = new Tile(count++, new Cell(x, y));
        }
      }
    }
    Octile.forEachMove(tiles, (from, to) -> link(at(from), at(to)));
    finder = new IndexedAStarPathFinder<>(new TileGraph(count));
  }

  private static void link(Tile from, Tile to) {
    from.links.add(new Link(from, to, (float) from.distanceTo(to)));
  }

  private Tile at(Cell cell) {
    return rows[cell.y()][cell.x()];
  }

  @Override
  public double length(Cell start, Cell goal) {
    return length(start, goal, (from, to) -> (float) from.distanceTo(to));
  }

  /** Returns the same search with the h that Sightline has under these settings. */
  Solver guidedBy(Pathfind options) {
    return (start, goal) -> {
      SearchProblem problem = new GridQuery(grid, start, goal, options).problem(false);
      return length(
          start, goal, (from, to) -> (float) problem.shown(problem.h(grid.index(from.x, from.y))));
    };
  }

  private double length(Cell start, Cell goal, Heuristic<Tile> heuristic) {
    path.clear();
    if (!finder.searchNodePath(at(start), at(goal), heuristic, path)) {
      return Double.POSITIVE_INFINITY;
    }
    double length = 0;
    for (int i = 1; i < path.getCount(); i++) {
      length += path.get(i - 1).distanceTo(path.get(i));
    }
    return length;
  }
}
