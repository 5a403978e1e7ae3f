package org.sightline.algorithm.search.query;

import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.ListedGraph;
import org.sightline.algorithm.search.graph.ListingOrder;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.landmarks.GraphSites;
import org.sightline.algorithm.search.landmarks.LandmarkStore;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.Neighbours;

/**
 * A drawn graph with its costs as whole numbers of a power of ten, so that costs which are equal as
 * written tie exactly. Immutable, and shared by all its searches.
 */
public final class SearchableGraph {
  private static final long MOST_DECIMALS = 1_000_000_000;

  /** A bound on the sum of all the costs, and so on any g. */
  private static final double HIGHEST_SUM = 0x1p51;

  private final IndexedGraph indexed;
  private final long one;
  private final ListedGraph edges;
  private final long[] estimates;
  private final LandmarkStore landmarks;
  private final boolean noCheaperThanStraightLines;
  private volatile @Nullable Graph asListed;

  public SearchableGraph(IndexedGraph indexed) {
    this.indexed = indexed;
    int count = indexed.edgeCount();
    double[] costs = IntStream.range(0, count).mapToDouble(indexed::cost).toArray();
    one = unitFor(indexed, costs);
    estimates =
        IntStream.range(0, indexed.size())
            .mapToLong(node -> Math.round(indexed.node(node).h() * one))
            .toArray();
    int[] from = ends(indexed::from, indexed::to);
    long[] whole = new long[from.length];
    for (int way = 0; way < whole.length; way++) {
      int edge = way / waysPerEdge();
      // Lengths are rounded up, so that a straight line never overestimates a path.
      whole[way] =
          indexed.isMeasured(edge)
              ? (long) Math.ceil(costs[edge] * one)
              : Math.round(costs[edge] * one);
    }
    edges = new ListedGraph(indexed.size(), from, ends(indexed::to, indexed::from), whole);
    landmarks = new LandmarkStore(new GraphSites(indexed, edges, one), LandmarkStore.MOST_BYTES);
    noCheaperThanStraightLines =
        IntStream.range(0, count)
            .allMatch(
                edge ->
                    costs[edge]
                        >= indexed.at(indexed.from(edge)).distanceTo(indexed.at(indexed.to(edge))));
  }

  private int waysPerEdge() {
    return indexed.drawn().directed() ? 1 : 2;
  }

  /** Returns one end of each arc. An undirected edge makes two arcs, one after the other. */
  private int[] ends(IntUnaryOperator there, IntUnaryOperator back) {
    int ways = waysPerEdge();
    return IntStream.range(0, ways * indexed.edgeCount())
        .map(way -> (way % ways == 0 ? there : back).applyAsInt(way / ways))
        .toArray();
  }

  /** Returns the finest unit that leaves room for every cost, every h and every distance. */
  private static long unitFor(IndexedGraph graph, double[] costs) {
    double largest =
        DoubleStream.concat(
                DoubleStream.of(costs), graph.drawn().nodes().stream().mapToDouble(GraphNode::h))
            .reduce(
                graph.drawn().bounds().map(box -> 2 * (box.width() + box.height())).orElse(0.0),
                Math::max);
    double sum = DoubleStream.of(costs).reduce(0, Double::sum);
    long unit = MOST_DECIMALS;
    while (unit > 1 && (largest * unit > SearchProblem.HIGHEST_H || sum * unit > HIGHEST_SUM)) {
      unit /= 10;
    }
    return unit;
  }

  public IndexedGraph indexed() {
    return indexed;
  }

  long one() {
    return one;
  }

  ListedGraph edges() {
    return edges;
  }

  Graph edges(Neighbours order) {
    if (order == Neighbours.NAME) {
      return edges;
    }
    Graph known = asListed;
    if (known == null) {
      known =
          new ListingOrder(
              edges, ends(indexed::from, indexed::to), ends(indexed::to, indexed::from));
      asListed = known;
    }
    return known;
  }

  long h(int node) {
    return estimates[node];
  }

  LandmarkStore landmarks() {
    return landmarks;
  }

  /** Whether every edge costs at least its length, so that the straight line is a consistent h. */
  boolean isNoCheaperThanStraightLines() {
    return noCheaperThanStraightLines;
  }
}
