package org.sightline.files.graph;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.drawing.FRLayoutAlgorithm2D;
import org.jgrapht.alg.drawing.model.Box2D;
import org.jgrapht.alg.drawing.model.MapLayoutModel2D;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.SeededRandom;
import org.sightline.world.graph.IndexedGraph;

/**
 * Fruchterman and Reingold's layout, turned so that the start is on the left and the goal on the
 * right. A small graph gets the clearest of several tries.
 */
final class ForceLayout {
  private static final int MOST_FOR_TRIES = 40;
  private static final int TRIES = 16;

  /** A screen is wider than it is high. */
  private static final double STRETCH = 1.3;

  private ForceLayout() {}

  /** Returns the position of each node, indexed by the node's number. */
  static Point[] of(IndexedGraph graph) {
    Graph<Integer, DefaultEdge> plain = joinedUp(graph);
    int tries =
        graph.size() <= MOST_FOR_TRIES && plain.edgeSet().size() <= 4 * MOST_FOR_TRIES ? TRIES : 1;
    List<Point[]> layouts =
        IntStream.range(0, tries)
            .mapToObj(seed -> upright(graph, plain, settled(plain, seed)))
            .toList();
    return Collections.min(layouts, Comparator.comparingDouble(places -> clutter(plain, places)));
  }

  /** Returns an undirected copy whose separate parts are joined, so that they do not fly apart. */
  private static Graph<Integer, DefaultEdge> joinedUp(IndexedGraph graph) {
    Graph<Integer, DefaultEdge> plain = new SimpleGraph<>(null, DefaultEdge::new, false);
    IntStream.range(0, graph.size()).forEach(plain::addVertex);
    IntStream.range(0, graph.edgeCount())
        .filter(edge -> graph.from(edge) != graph.to(edge))
        .forEach(edge -> plain.addEdge(graph.from(edge), graph.to(edge)));
    List<Integer> firsts =
        new ConnectivityInspector<>(plain).connectedSets().stream().map(Collections::min).toList();
    IntStream.range(1, firsts.size())
        .forEach(part -> plain.addEdge(firsts.get((part - 1) / 2), firsts.get(part)));
    return plain;
  }

  private static Point[] settled(Graph<Integer, DefaultEdge> plain, int seed) {
    MapLayoutModel2D<Integer> model = new MapLayoutModel2D<>(new Box2D(1000, 1000));
    new FRLayoutAlgorithm2D<Integer, DefaultEdge>(200, 0.35, new SeededRandom(seed))
        .layout(plain, model);
    return plain.vertexSet().stream()
        .map(model::get)
        .map(at -> new Point(at.getX(), at.getY()))
        .toArray(Point[]::new);
  }

  private static Point[] upright(
      IndexedGraph graph, Graph<Integer, DefaultEdge> plain, Point[] places) {
    Point origin = places[Math.max(0, graph.number(graph.drawn().start()))];
    Point goal =
        graph.drawn().goals().stream()
            .map(id -> places[graph.number(id)])
            .filter(at -> !at.equals(origin))
            .findFirst()
            .orElse(origin.plus(1, 0));
    double[] lengths =
        plain.edgeSet().stream()
            .mapToDouble(edge -> segment(plain, edge, places).length())
            .filter(each -> each > 0)
            .toArray();
    double length =
        lengths.length == 0 ? 1 : DoubleStream.of(lengths).reduce(0, Double::sum) / lengths.length;
    Point east =
        goal.minus(origin).times(1.1 * IndexedGraph.SPACING / length / goal.distanceTo(origin));
    Point south = new Point(-east.y(), east.x());
    return Stream.of(places)
        .map(at -> new Point(STRETCH * at.minus(origin).dot(east), at.minus(origin).dot(south)))
        .toArray(Point[]::new);
  }

  /**
   * Scores how hard a layout is to read. An edge through a node is worse than two edges that cross,
   * and height settles a tie.
   */
  private static double clutter(Graph<Integer, DefaultEdge> plain, Point[] places) {
    List<Segment> edges =
        plain.edgeSet().stream().map(edge -> segment(plain, edge, places)).toList();
    double clutter = Stream.of(places).mapToDouble(at -> Math.abs(at.y())).max().orElse(0) / 1000;
    for (Segment edge : edges) {
      Segment middle = new Segment(edge.at(0.05), edge.at(0.95));
      clutter += edges.stream().filter(other -> !other.equals(edge) && middle.meets(other)).count();
      clutter +=
          4
              * Stream.of(places)
                  .filter(
                      at ->
                          !at.equals(edge.from())
                              && !at.equals(edge.to())
                              && edge.distanceTo(at) < IndexedGraph.SPACING / 3)
                  .count();
    }
    return clutter;
  }

  private static Segment segment(
      Graph<Integer, DefaultEdge> plain, DefaultEdge edge, Point[] places) {
    return new Segment(places[plain.getEdgeSource(edge)], places[plain.getEdgeTarget(edge)]);
  }
}
