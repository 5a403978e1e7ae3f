package org.sightline.world.graph;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Picks out the edges that would only crowd a picture, as a timetable's hundreds of flights do. */
final class ParallelEdges {
  /** So many of the edges from one node to another are drawn. */
  private static final int MOST_DRAWN = 3;

  /** A larger graph is seen as a whole only in pixels, and would take long to sort. */
  private static final int MOST_NODES = 1500;

  private ParallelEdges() {}

  /** Returns the edges that have enough cheaper ones beside them. A search takes none of these. */
  static BitSet surplus(int nodes, int[] froms, int[] tos, IntToDoubleFunction cost) {
    BitSet surplus = new BitSet();
    if (nodes <= MOST_NODES) {
      Map<List<Integer>, Integer> seen = new HashMap<>();
      IntStream.range(0, froms.length)
          .boxed()
          .sorted(Comparator.comparingDouble(cost::applyAsDouble))
          .forEach(
              edge -> {
                if (seen.merge(List.of(froms[edge], tos[edge]), 1, Integer::sum) > MOST_DRAWN) {
                  surplus.set(edge);
                }
              });
    }
    return surplus;
  }
}
