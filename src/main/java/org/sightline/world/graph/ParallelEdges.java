package org.sightline.world.graph;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.sightline.world.Limits;

/** Picks out the edges that would only crowd a picture, as a timetable's hundreds of flights do. */
public final class ParallelEdges {
  /** A bundle is all the edges from one node to another. A bundle up to this size is all drawn. */
  private static final int MOST_DRAWN = 3;

  private ParallelEdges() {}

  /** Returns how many of a graph's edges are not drawn. */
  public static long undrawn(DrawnGraph graph) {
    if (graph.nodes().size() > Limits.NODES_AS_SHAPES) {
      return 0;
    }
    return graph.edges().stream()
        .collect(groupingBy(GraphEdge::from, groupingBy(GraphEdge::to, counting())))
        .values()
        .stream()
        .flatMap(bundles -> bundles.values().stream())
        .filter(size -> size > MOST_DRAWN)
        .mapToLong(size -> size - 1)
        .sum();
  }

  /** Returns the edges of each large bundle, but for the cheapest, which a search takes. */
  static BitSet surplus(int nodes, int[] froms, int[] tos, IntToDoubleFunction cost) {
    BitSet surplus = new BitSet();
    if (nodes > Limits.NODES_AS_SHAPES) {
      return surplus;
    }
    for (List<Integer> bundle :
        IntStream.range(0, froms.length)
            .boxed()
            .collect(groupingBy(edge -> froms[edge] * nodes + tos[edge]))
            .values()) {
      if (bundle.size() > MOST_DRAWN) {
        bundle.forEach(surplus::set);
        surplus.clear(Collections.min(bundle, Comparator.comparingDouble(cost::applyAsDouble)));
      }
    }
    return surplus;
  }
}
