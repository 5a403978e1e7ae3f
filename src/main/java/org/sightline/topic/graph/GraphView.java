package org.sightline.topic.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Mark;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.world.Limits;
import org.sightline.world.graph.IndexedGraph;

/**
 * The part of a graph that is in view, with the shapes in which it is drawn, so that drawing and
 * clicking agree.
 */
public final class GraphView {
  /** With more edges in view than this, the graph is drawn as pixels. */
  private static final int MOST_EDGES = 5000;

  /** An id this short fits inside its node. */
  private static final int LONGEST_INSIDE = 3;

  /** The largest radius of a node, in screen pixels. */
  private static final double LARGEST_RADIUS = 27;

  private static final double REACH = 12;

  /** So few nodes have their labels at any scale. */
  private static final int ALWAYS_LABELLED = 12;

  /** So few nodes have their names at half the scale that all labels need. */
  private static final int NAMED_FROM_AFAR = 30;

  /** An edge from rim to rim, and the place of its cost. */
  public record Curve(int edge, List<Point> points, Point middle) {}

  private final IndexedGraph graph;
  private final double scale;
  private final int[] nodes;
  private final int[] edges;
  private final boolean namesInside;

  public GraphView(IndexedGraph graph, Viewport viewport) {
    this.graph = graph;
    scale = viewport.scale();
    Box view = viewport.visible().grown(LARGEST_RADIUS / scale);
    nodes =
        IntStream.range(0, graph.size())
            .filter(node -> meets(view, node, node))
            .limit(Limits.NODES_AS_SHAPES + 1)
            .toArray();
    edges =
        nodes.length > Limits.NODES_AS_SHAPES
            ? new int[0]
            : IntStream.range(0, graph.edgeCount())
                .filter(
                    edge -> graph.isDrawn(edge) && meets(view, graph.from(edge), graph.to(edge)))
                .limit(MOST_EDGES + 1)
                .toArray();
    namesInside =
        graph.size() <= Limits.NODES_AS_SHAPES
            && graph.drawn().nodes().stream()
                        .filter(node -> node.id().length() > LONGEST_INSIDE)
                        .count()
                    * 2
                <= graph.size();
  }

  private boolean meets(Box view, int one, int other) {
    return Math.max(graph.x(one), graph.x(other)) >= view.left()
        && Math.min(graph.x(one), graph.x(other)) <= view.right()
        && Math.max(graph.y(one), graph.y(other)) >= view.top()
        && Math.min(graph.y(one), graph.y(other)) <= view.bottom();
  }

  /** Returns the least scale at which a graph has room for every name and number. */
  static double scaleForLabels(IndexedGraph graph) {
    return 48 / graph.spacing();
  }

  /** Returns the least scale at which the frontier has its names and numbers in any view. */
  static double scaleForFrontier(IndexedGraph graph) {
    if (graph.size() <= ALWAYS_LABELLED) {
      return 0;
    }
    return scaleForLabels(graph) / (graph.size() <= NAMED_FROM_AFAR ? 2 : 1);
  }

  /** Whether there is room for the names at least, and for the frontier's numbers. */
  boolean isNamed() {
    return isLabelled()
        || (isClose() && nodes.length <= NAMED_FROM_AFAR && scale >= scaleForLabels(graph) / 2);
  }

  public IndexedGraph graph() {
    return graph;
  }

  /** Whether each node is a shape of its own. */
  boolean isClose() {
    return nodes.length <= Limits.NODES_AS_SHAPES && edges.length <= MOST_EDGES;
  }

  /** Whether there is room for names and numbers. */
  boolean isLabelled() {
    return isClose()
        && nodes.length <= 150
        && (scale >= scaleForLabels(graph) || nodes.length <= ALWAYS_LABELLED);
  }

  /**
   * Returns a node's radius in the map's pixels. Nodes are small if most names stand beside them.
   */
  public double radius() {
    return Math.min(
        LARGEST_RADIUS / scale, Math.max(2 / scale, graph.spacing() * (namesInside ? 0.2 : 0.1)));
  }

  boolean hasNameInside(int node) {
    return namesInside && graph.node(node).id().length() <= LONGEST_INSIDE;
  }

  IntStream nodes() {
    return IntStream.of(nodes);
  }

  /** Returns the edges in view. Edges between the same two nodes bend apart. */
  List<Curve> curves() {
    Map<List<Integer>, List<Integer>> byEnds = new LinkedHashMap<>();
    for (int edge : edges) {
      byEnds
          .computeIfAbsent(
              List.of(
                  Math.min(graph.from(edge), graph.to(edge)),
                  Math.max(graph.from(edge), graph.to(edge))),
              ends -> new ArrayList<>())
          .add(edge);
    }
    List<Curve> curves = new ArrayList<>();
    for (List<Integer> bundle : byEnds.values()) {
      for (int i = 0; i < bundle.size(); i++) {
        int edge = bundle.get(i);
        curves.add(
            graph.from(edge) == graph.to(edge)
                ? loop(edge, i)
                : curve(edge, i - (bundle.size() - 1) / 2.0));
      }
    }
    return curves;
  }

  private Curve curve(int edge, double lane) {
    Point from = graph.at(graph.from(edge));
    Point to = graph.at(graph.to(edge));
    double side = graph.from(edge) < graph.to(edge) ? 90 : -90;
    Point middle =
        new Segment(from, to)
            .at(0.5)
            .moved(from.bearingTo(to) + side, lane * 0.24 * graph.spacing());
    Point control = middle.times(2).minus(new Segment(from, to).at(0.5));
    Segment first = new Segment(from.toward(control, radius()), control);
    Segment last = new Segment(control, to.toward(control, radius()));
    int pieces = lane == 0 ? 1 : 12;
    List<Point> points =
        IntStream.rangeClosed(0, pieces)
            .mapToObj(i -> (double) i / pieces)
            .map(t -> new Segment(first.at(t), last.at(t)).at(t))
            .toList();
    return new Curve(edge, points, lane == 0 ? middle : points.get(pieces / 2));
  }

  private Curve loop(int edge, int lane) {
    double size = radius() * (0.8 + 0.5 * lane);
    Point centre = graph.at(graph.from(edge)).plus(0, -radius() - 0.6 * size);
    return new Curve(edge, Sketch.arc(centre, size, 130, 280), centre.plus(0, -size));
  }

  public OptionalInt nodeAt(Point point) {
    return graph.nearest(point, Math.max(radius(), REACH / scale));
  }

  public Optional<Curve> curveAt(Point point) {
    ToDoubleFunction<Curve> distance =
        curve ->
            new Mark.Polyline(GraphRoles.EDGE, curve.points())
                .segments()
                .mapToDouble(piece -> piece.distanceTo(point))
                .min()
                .orElseThrow();
    return isClose()
        ? curves().stream()
            .filter(curve -> distance.applyAsDouble(curve) <= REACH / scale)
            .min(Comparator.comparingDouble(distance))
        : Optional.empty();
  }
}
