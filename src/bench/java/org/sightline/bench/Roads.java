package org.sightline.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.sightline.geometry.Point;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.heuristic.Heuristic;

/**
 * A road-like graph: a jittered lattice with a third of its streets missing, whose costs are a
 * little over their lengths.
 */
final class Roads {
  static final int SIDE = 500;
  private static final int BLOCK = 100;

  private Roads() {}

  /**
   * Costs are whole, so that every library's sums are exact. It is searched from corner to corner
   * by the straight line.
   */
  static Scenario scenario() {
    Random random = new Random(1);
    List<GraphNode> nodes = new ArrayList<>();
    for (int node = 0; node < SIDE * SIDE; node++) {
      nodes.add(
          GraphNode.named(id(node))
              .withAt(
                  new Point(
                      node % SIDE * BLOCK + random.nextInt(60),
                      Math.floorDiv(node, SIDE) * BLOCK + random.nextInt(60))));
    }
    List<GraphEdge> edges = new ArrayList<>();
    for (int node = 0; node < nodes.size(); node++) {
      int column = node % SIDE;
      int row = node / SIDE;
      // Every tenth street is a whole main road.
      if (column + 1 < SIDE && (row % 10 == 0 || random.nextInt(3) > 0)) {
        edges.add(
            road(nodes.get(node), nodes.get(node + 1), row % 10 == 0 ? 0 : random.nextDouble()));
      }
      if (row + 1 < SIDE && (column % 10 == 0 || random.nextInt(3) > 0)) {
        edges.add(
            road(
                nodes.get(node),
                nodes.get(node + SIDE),
                column % 10 == 0 ? 0 : random.nextDouble()));
      }
    }
    return Scenario.of(
            new DrawnGraph(
                false,
                crossing(0, 0),
                List.of(crossing(SIDE / 10 - 1, SIDE / 10 - 1)),
                nodes,
                edges))
        .withSearches(List.of(GraphSearch.DEFAULTS.withHeuristic(Heuristic.EUCLIDEAN)));
  }

  /** Where two main roads cross. */
  static String crossing(int column, int row) {
    return id(10 * (row * SIDE + column));
  }

  private static String id(int node) {
    return Integer.toString(node + 1);
  }

  private static GraphEdge road(GraphNode from, GraphNode to, double winding) {
    return new GraphEdge(
        from.id(),
        to.id(),
        Math.ceil(from.position().distanceTo(to.position()) * (1 + winding / 2)));
  }
}
