package org.sightline.topic.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.Listings;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.SearchableGraph;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.trace.Facts;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Settings;

/**
 * Makes a small graph on which a search misses the cheapest path. It tries a few shapes with
 * growing costs, smallest first, and runs the real search on each.
 */
public final class Counterexamples {
  /**
   * The highest cost that is tried. A weight very near 1 or 0 needs high costs to show its effect.
   */
  private static final int HIGHEST_COST = 100_000;

  /** A scenario that shows the miss, or null and a sentence that says why there is none. */
  public record Outcome(@Nullable Scenario scenario, String sentence) {}

  private Counterexamples() {}

  /**
   * Looks for a counterexample. An h that is too high can mislead any search that uses h, so such
   * an h is tried last, and only if {@code mayOverestimate}.
   */
  public static Outcome find(Pathfind chosen, boolean mayOverestimate) {
    if (!chosen.algorithm().searchesAnyGraph()) {
      return new Outcome(
          null,
          Settings.spelling(chosen.algorithm())
              + " needs a grid, so it cannot be tried on a graph.");
    }
    // These two mean the same on any graph. Any other gives way to each node's own h.
    boolean isKept =
        chosen.heuristic() == Heuristic.ZERO || chosen.heuristic() == Heuristic.LANDMARKS;
    Pathfind options =
        chosen.withHeuristic(isKept ? chosen.heuristic() : null).withLandmarksAt(List.of());
    Stream<DrawnGraph> admissible =
        sizes()
            .flatMap(
                size ->
                    Stream.of(
                        shortCut(size, size),
                        twoWays("A", "B"),
                        twoWays("B", "A"),
                        lateBargain(size)));
    Stream<DrawnGraph> tooHigh =
        mayOverestimate ? sizes().map(size -> shortCut(3, 2 * size + 1)) : Stream.empty();
    return Stream.concat(admissible, tooHigh)
        .flatMap(graph -> missOn(graph, options).stream())
        .findFirst()
        .orElseGet(() -> new Outcome(null, whyNone(options)));
  }

  private static Stream<Integer> sizes() {
    return Stream.iterate(3, size -> size <= HIGHEST_COST, size -> size < 12 ? size + 1 : 2 * size);
  }

  /** Returns a graph whose one edge to the goal costs a little more than its path of two edges. */
  private static DrawnGraph shortCut(int size, int h) {
    return graph(
        List.of(node("S", 0, 0, 1), node("A", h, 1, 0), node("G", 0, 2, 1)),
        edge("S", "G", size + 2),
        edge("S", "A", 1),
        edge("A", "G", size));
  }

  /** Returns a graph with a cheap path and a costly path, each of two edges. */
  private static DrawnGraph twoWays(String cheap, String costly) {
    return graph(
        List.of(
            node("S", 0, 0, 1), node(cheap, 0, 1, 0), node(costly, 0, 1, 2), node("G", 0, 2, 1)),
        edge("S", cheap, 1),
        edge(cheap, "G", 1),
        edge("S", costly, 3),
        edge(costly, "G", 3));
  }

  /** Returns a graph in which an exact h at A hides the cheaper way to C until C is closed. */
  private static DrawnGraph lateBargain(int size) {
    return graph(
        List.of(
            node("S", 0, 0, 1), node("A", size + 1, 1, 0), node("C", 0, 2, 1), node("G", 0, 3, 1)),
        edge("S", "A", 1),
        edge("A", "C", 1),
        edge("S", "C", 3),
        edge("C", "G", size));
  }

  private static GraphNode node(String id, int h, int column, int row) {
    return new GraphNode(id, h, new Point(60 + 130 * column, 60 + 80 * row));
  }

  private static GraphEdge edge(String from, String to, double cost) {
    return new GraphEdge(from, to, cost);
  }

  private static DrawnGraph graph(List<GraphNode> nodes, GraphEdge... edges) {
    return new DrawnGraph(true, "S", List.of("G"), nodes, List.of(edges));
  }

  private static Optional<Outcome> missOn(DrawnGraph graph, Pathfind options) {
    GraphQuery query =
        GraphQuery.of(new SearchableGraph(new IndexedGraph(graph, false)), options).orElseThrow();
    SearchResult result = new Searcher().search(query, Recorder.OFF);
    double cheapest = query.report().cheapest().orElseThrow();
    if (result.cost() <= cheapest) {
      return Optional.empty();
    }
    String sentence =
        "It returns "
            + result.places().stream().map(Place::toString).collect(Collectors.joining(" → "))
            + " at a cost of "
            + Narration.exact(result.cost())
            + ", but the cheapest path costs "
            + Narration.exact(cheapest)
            + ".";
    return Optional.of(
        new Outcome(
            Scenario.of(graph)
                .withSearches(List.of(GraphSearch.of(GraphSearch.DEFAULTS.id(), options)))
                .withSearchTree(true)
                .withTitle("A counterexample to " + Listings.of(options, true).title())
                .withNotes(sentence + "\n\n" + query.caveat().orElse("")),
            sentence));
  }

  private static String whyNone(Pathfind options) {
    String start = "There is no counterexample";
    if (options.algorithm() == Algorithm.BIDIRECTIONAL) {
      return start + ": on a graph it ignores h, and goes on until no cheaper meeting can be left.";
    }
    if (!options.algorithm().usesHeuristic()
        || options.heuristic() == Heuristic.ZERO
        || options.weight() == 0) {
      return start
          + ": it goes by g alone, and no cost is negative, so a cheaper path is always tried"
          + " before a costlier one.";
    }
    if (options.heuristic() == Heuristic.LANDMARKS && options.weight() <= 1) {
      return start + ": landmarks give a consistent h on any graph.";
    }
    if (options.weight() > 1
        || !(options.reopen() || options.tree() || options.algorithm() == Algorithm.IDASTAR)) {
      return "A counterexample for this weight would need costs of over "
          + Narration.fill("{0}", Facts.of(HIGHEST_COST))
          + ".";
    }
    return start
        + " while h is admissible: part of a cheapest path always waits with an f no higher than"
        + " its cost, so no costlier path gets to the goal first.";
  }
}
