package org.sightline.algorithm.navigation;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.ListedGraph;
import org.sightline.algorithm.search.graph.NodeNames;
import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/** Collects the edges of a graph, with their costs in pixels. */
final class EdgeList {
  private final IntStream.Builder froms = IntStream.builder();
  private final IntStream.Builder tos = IntStream.builder();
  private final DoubleStream.Builder costs = DoubleStream.builder();
  private int count;
  private double costliest;

  void add(int from, int to, double cost) {
    froms.add(from);
    tos.add(to);
    costs.add(cost);
    costliest = Math.max(costliest, cost);
    count++;
  }

  void addBothWays(int one, int other, double cost) {
    add(one, other, cost);
    add(other, one, cost);
    count--;
  }

  /** Returns the number of edges. An edge that goes both ways counts once. */
  int count() {
    return count;
  }

  PointGraph graph(List<Point> points, NodeNames names, Box extent) {
    long one = PointGraph.unitFor(extent, costliest * points.size());
    return new PointGraph(
        points,
        names,
        new ListedGraph(
            points.size(),
            froms.build().toArray(),
            tos.build().toArray(),
            costs.build().mapToLong(cost -> PointGraph.cost(cost, one)).toArray()),
        count,
        one);
  }
}
