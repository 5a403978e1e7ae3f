package org.sightline.files.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.ListedGraph;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;

/** Gives a graph's nodes places to be drawn, the same every time. */
public final class GraphLayout {
  /**
   * The most nodes that are laid out by forces, which are slow. A larger graph stands in columns by
   * distance from the start.
   */
  private static final int MOST_FOR_FORCES = 400;

  private static final double NEAREST = 0.8 * IndexedGraph.SPACING;

  private GraphLayout() {}

  /** Returns the graph with every node laid out afresh. */
  public static DrawnGraph tidied(DrawnGraph graph) {
    return completed(
        graph.withNodes(graph.nodes().stream().map(node -> node.withAt(null)).toList()));
  }

  /** Returns the graph with a position for each node that had none. */
  public static DrawnGraph completed(DrawnGraph graph) {
    if (graph.nodes().stream().allMatch(node -> node.at() != null)) {
      return graph;
    }
    IndexedGraph indexed = new IndexedGraph(graph, false);
    boolean small = indexed.size() <= MOST_FOR_FORCES;
    Point[] laid = small ? ForceLayout.of(indexed) : inColumns(indexed);
    List<Point> fixed = graph.nodes().stream().map(GraphNode::at).filter(Objects::nonNull).toList();
    Point shift =
        IntStream.range(0, laid.length)
            .filter(node -> indexed.node(node).at() != null)
            .mapToObj(node -> indexed.at(node).minus(laid[node]).times(1.0 / fixed.size()))
            .reduce(new Point(0, 0), Point::plus);
    List<Point> taken = new ArrayList<>(small ? fixed : List.of());
    List<GraphNode> nodes = new ArrayList<>();
    for (GraphNode node : graph.nodes()) {
      Point at = node.at();
      if (at == null) {
        at = rounded(clearOf(taken, laid[indexed.number(node.id())].plus(shift)));
        if (small) {
          taken.add(at);
        }
      }
      nodes.add(node.withAt(at));
    }
    return graph.withNodes(nodes);
  }

  /** The first free spot on a spiral out from a point. */
  private static Point clearOf(List<Point> taken, Point wanted) {
    return Stream.iterate(0, turn -> turn + 1)
        .map(turn -> wanted.moved(137.5 * turn, 12 * Math.sqrt(turn)))
        .filter(spot -> taken.stream().allMatch(other -> other.distanceTo(spot) >= NEAREST))
        .findFirst()
        .orElseThrow();
  }

  private static Point[] inColumns(IndexedGraph graph) {
    int[] ends =
        IntStream.range(0, graph.edgeCount())
            .flatMap(edge -> IntStream.of(graph.from(edge), graph.to(edge)))
            .toArray();
    ListedGraph joined =
        new ListedGraph(
            graph.size(),
            ends,
            IntStream.range(0, ends.length).map(end -> ends[end ^ 1]).toArray(),
            new long[ends.length]);
    Point[] places = new Point[graph.size()];
    BitSet seen = new BitSet();
    int tallest = (int) (2 * Math.sqrt(graph.size()));
    int column = 0;
    for (int root = Math.max(0, graph.number(graph.drawn().start()));
        root < graph.size();
        root = seen.nextClearBit(0)) {
      seen.set(root);
      for (List<Integer> layer = List.of(root);
          !layer.isEmpty();
          layer = nextLayer(joined, layer, seen)) {
        for (int i = 0; i < layer.size(); i++) {
          // Long chains are folded, to stay within the limit on coordinates.
          int own = column + i / tallest;
          places[layer.get(i)] =
              new Point(
                      own % (4 * tallest),
                      i % tallest
                          - Math.min(layer.size(), tallest) / 2.0
                          + (double) Math.floorDiv(own, 4 * tallest) * 3)
                  .times(IndexedGraph.SPACING);
        }
        column += 1 + (layer.size() - 1) / tallest;
      }
    }
    return places;
  }

  private static List<Integer> nextLayer(ListedGraph graph, List<Integer> layer, BitSet seen) {
    List<Integer> next = new ArrayList<>();
    for (int node : layer) {
      for (Edges edge = graph.edgesFrom(node); edge.next(); ) {
        if (!seen.get(edge.to())) {
          seen.set(edge.to());
          next.add(edge.to());
        }
      }
    }
    return next;
  }

  /**
   * Scales a graph to the usual spacing, since other tools measure in inches, points or degrees.
   */
  static DrawnGraph toUsualScale(DrawnGraph graph) {
    List<GraphNode> placed = graph.nodes().stream().filter(node -> node.at() != null).toList();
    if (placed.isEmpty()) {
      return graph;
    }
    Box bounds = graph.withNodes(placed).bounds().orElseThrow();
    double side = Math.max(bounds.width(), bounds.height());
    double scale =
        side == 0 || !Double.isFinite(side)
            ? 1
            : IndexedGraph.SPACING * 1.4 * Math.sqrt(graph.nodes().size()) / side;
    return moved(graph, at -> rounded(at.plus(-bounds.left(), -bounds.top()).times(scale)));
  }

  static DrawnGraph moved(DrawnGraph graph, UnaryOperator<Point> move) {
    return graph.withNodes(
        graph.nodes().stream()
            .map(node -> node.at() == null ? node : node.withAt(move.apply(node.position())))
            .toList());
  }

  private static Point rounded(Point point) {
    return new Point(Math.rint(point.x()), Math.rint(point.y()));
  }

  /**
   * Whether a scenario's graph may be laid out afresh. Waypoints may not, since their places on the
   * map matter.
   */
  public static boolean canTidy(Scenario scenario) {
    return scenario.searchesGraph();
  }
}
