package org.sightline.bench;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.sightline.api.Cell;
import org.sightline.world.Tiles;

/** JGraphT's A*, with its graph and pathfinder made once. */
final class JgraphtSolver implements Solver {
  /** Sums of this are exact. With the true √2, rounding makes JGraphT's heap throw. */
  private static final double DIAGONAL = Math.rint(Octile.DIAGONAL * 0x1p24) / 0x1p24;

  private final int width;
  private final AStarShortestPath<Integer, DefaultWeightedEdge> finder;

  JgraphtSolver(Tiles tiles) {
    width = tiles.width();
    // Vertices are numbers, since the hash codes of cells collide, and are boxed only once.
    Integer[] vertices = IntStream.range(0, width * tiles.height()).boxed().toArray(Integer[]::new);
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    Arrays.stream(vertices)
        .filter(vertex -> !tiles.isWall(vertex % width, vertex / width))
        .forEach(graph::addVertex);
    Octile.forEachMove(
        tiles,
        (from, to) -> {
          int a = vertex(from);
          int b = vertex(to);
          if (a < b) {
            graph.setEdgeWeight(graph.addEdge(vertices[a], vertices[b]), distance(a, b));
          }
        });
    finder = new AStarShortestPath<>(graph, this::distance);
  }

  private int vertex(Cell cell) {
    return cell.y() * width + cell.x();
  }

  private double distance(int a, int b) {
    return Octile.distance(a % width - b % width, a / width - b / width, DIAGONAL);
  }

  @Override
  public double length(Cell start, Cell goal) {
    return finder.getPathWeight(vertex(start), vertex(goal));
  }
}
