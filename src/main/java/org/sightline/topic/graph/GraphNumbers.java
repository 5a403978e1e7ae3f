package org.sightline.topic.graph;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.graph.IndexedGraph;

/** The numbers that stand beside a node. */
final class GraphNumbers {
  private GraphNumbers() {}

  /**
   * Returns the numbers that the search uses, first in full and then in a short form, if there is
   * one. During a question the sum is left to the student.
   */
  static List<String> of(
      IndexedGraph graph,
      int node,
      @Nullable GraphQuery query,
      @Nullable NodeRecord known,
      boolean asking) {
    if (query == null) {
      return List.of("h " + written(graph.node(node).h()));
    }
    Algorithm algorithm = query.options().algorithm();
    if (!query.usesHeuristic()) {
      return known == null
          ? List.of()
          : List.of((algorithm.countsEdges() ? "depth " : "g ") + written(known.g()));
    }
    String h = written(query.report().h(node));
    if (known == null || algorithm == Algorithm.GREEDY) {
      return List.of("h " + h);
    }
    String g = written(known.g());
    if (asking) {
      return List.of("g " + g + ", h " + h, g + "+" + h);
    }
    String f = written(known.f());
    String sign = Narration.sumSign(known.f(), known.g(), known.h());
    return List.of(g + " + " + h + " " + sign + " " + f, "f " + f);
  }

  /** Writes a number as a teacher would, such as 0.5 and not 0.50, to at most three decimals. */
  static String written(double number) {
    return BigDecimal.valueOf(number)
        .setScale(number < 1 ? 3 : 2, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
