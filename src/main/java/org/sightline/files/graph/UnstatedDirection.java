package org.sightline.files.graph;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Wording;

/** Decides whether a list of edges that gives no direction is directed. */
final class UnstatedDirection {
  private record Arc(String from, String to) {
    /** A record's own hash gives numbered nodes few values between them. */
    @Override
    public int hashCode() {
      return from.hashCode() * 0x9E3779B1 + to.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Arc arc && from.equals(arc.from) && to.equals(arc.to);
    }
  }

  private UnstatedDirection() {}

  /** Returns directed only if every edge is listed both ways, and some pair differs in cost. */
  static GraphOptions.Edges of(
      List<FileGraph.Edge> edges, @Nullable Double[] costs, Consumer<String> remarks) {
    Map<Arc, Double> cheapest = new HashMap<>(2 * edges.size());
    for (int i = 0; i < edges.size(); i++) {
      cheapest.merge(
          new Arc(edges.get(i).from(), edges.get(i).to()),
          Objects.requireNonNullElse(costs[i], 1.0),
          Math::min);
    }
    FileGraph.Edge uneven = null;
    boolean allReturn = true;
    for (FileGraph.Edge edge : edges) {
      Double back = cheapest.get(new Arc(edge.to(), edge.from()));
      allReturn &= back != null;
      if (uneven == null
          && back != null
          && !back.equals(cheapest.get(new Arc(edge.from(), edge.to())))) {
        uneven = edge;
      }
    }
    if (uneven == null) {
      return GraphOptions.Edges.UNDIRECTED;
    }
    remarks.accept(
        "The edge between "
            + Wording.quoted(uneven.from())
            + " and "
            + Wording.quoted(uneven.to())
            + " is listed both ways with different costs"
            + (allReturn
                ? ", so the graph is taken to be directed."
                : ", and a search uses the cheaper one in both directions."));
    return allReturn ? GraphOptions.Edges.DIRECTED : GraphOptions.Edges.UNDIRECTED;
  }
}
