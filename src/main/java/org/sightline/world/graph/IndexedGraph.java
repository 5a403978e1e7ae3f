package org.sightline.world.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;

/**
 * A drawn graph in arrays, for searching and drawing. Its nodes are numbered in the order of their
 * ids, and its edges in the order of the file. Immutable.
 */
public final class IndexedGraph {
  /** The usual distance between two nodes that are drawn by hand, in pixels. */
  public static final double SPACING = 110;

  private static final int MOST_BY_HAND = 60;

  private final DrawnGraph drawn;
  private final GraphNode[] nodes;
  private final Map<String, Integer> numbers;
  private final double[] xs;
  private final double[] ys;
  private final int[] froms;
  private final int[] tos;
  private final boolean costsAreLengths;
  private final double spacing;

  /** The edges that are not drawn. Most indexes are only searched, so these are found on demand. */
  private volatile @Nullable BitSet surplus;

  /** With {@code costsAreLengths}, an edge that has no cost costs its length and not 1. */
  public IndexedGraph(DrawnGraph drawn, boolean costsAreLengths) {
    this.drawn = drawn;
    this.costsAreLengths = costsAreLengths;
    nodes = drawn.nodes().toArray(new GraphNode[0]);
    Arrays.sort(nodes, Comparator.comparing(GraphNode::id));
    numbers = new HashMap<>(2 * nodes.length);
    for (int node = 0; node < nodes.length; node++) {
      numbers.put(nodes[node].id(), node);
    }
    xs = Stream.of(nodes).mapToDouble(node -> node.position().x()).toArray();
    ys = Stream.of(nodes).mapToDouble(node -> node.position().y()).toArray();
    froms = drawn.edges().stream().mapToInt(edge -> number(edge.from())).toArray();
    tos = drawn.edges().stream().mapToInt(edge -> number(edge.to())).toArray();
    spacing = medianLength();
  }

  private double medianLength() {
    int every = 1 + froms.length / 1000;
    double[] lengths =
        IntStream.range(0, froms.length)
            .filter(edge -> edge % every == 0)
            .mapToDouble(this::length)
            .filter(length -> length > 0)
            .sorted()
            .toArray();
    double median = lengths.length == 0 ? SPACING : lengths[lengths.length / 2];
    // The nodes of a small graph keep their size while it is being drawn.
    return nodes.length <= MOST_BY_HAND && median >= SPACING / 3 && median <= 3 * SPACING
        ? SPACING
        : median;
  }

  public DrawnGraph drawn() {
    return drawn;
  }

  public int size() {
    return nodes.length;
  }

  public GraphNode node(int node) {
    return nodes[node];
  }

  /** Returns the number of the node with this id, or -1 if there is no such node. */
  public int number(@Nullable String id) {
    return numbers.getOrDefault(id, -1);
  }

  public double x(int node) {
    return xs[node];
  }

  public double y(int node) {
    return ys[node];
  }

  public Point at(int node) {
    return new Point(xs[node], ys[node]);
  }

  public int edgeCount() {
    return froms.length;
  }

  public int from(int edge) {
    return froms[edge];
  }

  public int to(int edge) {
    return tos[edge];
  }

  public double cost(int edge) {
    Double written = drawn.edges().get(edge).cost();
    return written != null ? written : costsAreLengths ? length(edge) : 1;
  }

  /** Whether an edge is drawn. Of many edges from one node to another, only the cheapest is. */
  public boolean isDrawn(int edge) {
    BitSet known = surplus;
    if (known == null) {
      known = ParallelEdges.surplus(nodes.length, froms, tos, this::cost);
      surplus = known;
    }
    return !known.get(edge);
  }

  /** Whether an edge's cost is its length, and so must be rounded when it is shown. */
  public boolean isMeasured(int edge) {
    return costsAreLengths && drawn.edges().get(edge).cost() == null;
  }

  private double length(int edge) {
    return at(froms[edge]).distanceTo(at(tos[edge]));
  }

  /** Returns the typical length of an edge, in pixels. */
  public double spacing() {
    return spacing;
  }

  /** The node nearest to a point, if one is within reach. */
  public OptionalInt nearest(Point point, double reach) {
    int best = -1;
    double least = reach * reach;
    for (int node = 0; node < xs.length; node++) {
      double dx = xs[node] - point.x();
      double dy = ys[node] - point.y();
      if (dx * dx + dy * dy <= least) {
        least = dx * dx + dy * dy;
        best = node;
      }
    }
    return best < 0 ? OptionalInt.empty() : OptionalInt.of(best);
  }
}
