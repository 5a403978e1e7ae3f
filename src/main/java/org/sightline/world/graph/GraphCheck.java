package org.sightline.world.graph;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Limits;
import org.sightline.world.Problem;
import org.sightline.world.Wording;

/**
 * The rules that a drawn graph keeps. A graph may be large, so the JSON pointer of a node or edge
 * is built only once a fault is found there.
 */
public final class GraphCheck {
  private static final Box ALLOWED = Box.around(new Point(0, 0), Limits.COORDINATE);

  private GraphCheck() {}

  public static Optional<Problem> firstProblem(DrawnGraph graph) {
    if (graph.nodes().size() > Limits.NODES) {
      return problem(
          "/graph/nodes", Wording.overLimit(graph.nodes().size(), "nodes", Limits.NODES));
    }
    if (graph.edges().size() > Limits.EDGES) {
      return problem(
          "/graph/edges", Wording.overLimit(graph.edges().size(), "edges", Limits.EDGES));
    }
    Set<String> ids = new HashSet<>(2 * graph.nodes().size());
    return first("nodes", graph.nodes(), node -> inNode(node, ids))
        .or(() -> first("edges", graph.edges(), edge -> inEdge(edge, ids)))
        .or(() -> unknown("/graph/start", "the start", graph.start(), ids))
        .or(() -> first("goals", graph.goals(), goal -> unknown("", "a goal", goal, ids)));
  }

  private static <T> Optional<Problem> first(
      String key, List<T> list, Function<T, Optional<Problem>> check) {
    for (int i = 0; i < list.size(); i++) {
      Problem found = check.apply(list.get(i)).orElse(null);
      if (found != null) {
        return problem("/graph/" + key + "/" + i + found.place(), found.cause());
      }
    }
    return Optional.empty();
  }

  private static Optional<Problem> inNode(GraphNode node, Set<String> ids) {
    if (node.id().isEmpty()) {
      return problem("/id", "a node's \"id\" cannot be empty");
    }
    if (!ids.add(node.id())) {
      return problem("/id", "the id \"" + node.id() + "\" is used by two nodes");
    }
    if (!ALLOWED.contains(node.position())) {
      return problem(
          "/at", "a node is too far out: the limit is " + Limits.COORDINATE + " px either way");
    }
    return outOfRange("h", node.h());
  }

  private static Optional<Problem> inEdge(GraphEdge edge, Set<String> ids) {
    return unknown("/from", "\"from\"", edge.from(), ids)
        .or(() -> unknown("/to", "\"to\"", edge.to(), ids))
        .or(() -> edge.cost() == null ? Optional.empty() : outOfRange("cost", edge.cost()));
  }

  private static Optional<Problem> unknown(
      String place, String what, @Nullable String id, Set<String> ids) {
    return id == null || ids.contains(id)
        ? Optional.empty()
        : problem(place, what + " is \"" + id + "\", but no node has that id");
  }

  private static Optional<Problem> outOfRange(String key, double value) {
    return objectionTo(value).map(why -> new Problem("/" + key, Wording.refused(key, value, why)));
  }

  /** Returns why a number cannot be a cost or an h, or nothing if it can. */
  public static Optional<String> objectionTo(double value) {
    return value >= 0 && value <= Limits.GRAPH_COST
        ? Optional.empty()
        : Optional.of(value < 0 ? "cannot be negative" : "must be at most " + Limits.GRAPH_COST);
  }

  private static Optional<Problem> problem(String place, String cause) {
    return Optional.of(new Problem(place, cause));
  }
}
