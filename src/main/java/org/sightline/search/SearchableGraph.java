package org.sightline.search;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sightline.search.graph.ListedGraph;
import org.sightline.search.graph.SearchProblem;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;

/**
 * A drawn graph with its costs as whole numbers of a power of ten, so that costs which are equal as
 * written tie exactly. Immutable, and shared by all its searches.
 */
public final class SearchableGraph {
  private static final long MOST_DECIMALS = 1_000_000_000;

  /** No g can reach the sum of all the costs, which must stay below this. */
  private static final double HIGHEST_SUM = 0x1p51;

  private final IndexedGraph indexed;
  private final long one;
  private final ListedGraph edges;
  private final long[] estimates;

  public SearchableGraph(IndexedGraph indexed) {
    this.indexed = indexed;
    int count = indexed.edgeCount();
    double[] costs = IntStream.range(0, count).mapToDouble(indexed::cost).toArray();
    one = unitFor(indexed, costs);
    estimates =
        IntStream.range(0, indexed.size())
            .mapToLong(node -> Math.round(indexed.node(node).h() * one))
            .toArray();
    int ways = indexed.drawn().directed() ? count : 2 * count;
    int[] from = new int[ways];
    int[] to = new int[ways];
    long[] whole = new long[ways];
    for (int way = 0; way < ways; way++) {
      int edge = way % count;
      from[way] = way < count ? indexed.from(edge) : indexed.to(edge);
      to[way] = way < count ? indexed.to(edge) : indexed.from(edge);
      // Lengths are rounded up, so that a straight line never overestimates a path.
      whole[way] =
          indexed.isMeasured(edge)
              ? (long) Math.ceil(costs[edge] * one)
              : Math.round(costs[edge] * one);
    }
    edges = new ListedGraph(indexed.size(), from, to, whole);
  }

  /**
   * As many decimals as the largest number leaves room for. A distance across the drawing may be an
   * h.
   */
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

  long h(int node) {
    return estimates[node];
  }
}
