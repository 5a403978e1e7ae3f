package org.sightline.engine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.routing.Answer;
import org.sightline.algorithm.routing.Finder;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.SearchableGraph;
import org.sightline.trace.Recorder;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.Neighbours;
import org.sightline.world.graph.NodeName;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.heuristic.Heuristic;

/** Searches one graph between nodes that a program names. */
final class GraphSearches {
  private final SearchableGraph graph;
  private final Finder finder;
  private final Optional<GraphNode> unplaced;

  GraphSearches(IndexedGraph graph, Finder finder) {
    this.graph = new SearchableGraph(graph);
    this.finder = finder;
    unplaced = graph.drawn().nodes().stream().filter(node -> node.at() == null).findFirst();
  }

  Way<String> search(String start, String goal, Pathfind options) {
    for (String id : List.of(start, goal)) {
      if (graph.indexed().number(id) < 0) {
        throw new IllegalArgumentException("no node has the id " + Wording.quoted(id));
      }
    }
    if (!options.algorithm().searchesAnyGraph()) {
      throw new IllegalArgumentException(options.algorithm().whyNotOnAGraph());
    }
    if (options.over() != Over.GRID) {
      throw new IllegalArgumentException("\"over\" is for a route between points, so call route");
    }
    if (unplaced.isPresent() && (options.nearest() || measuresDistance(options.heuristic()))) {
      throw new IllegalArgumentException(
          (options.nearest() ? "the nearest place" : "this heuristic")
              + " goes by distance, and the node "
              + Wording.quoted(unplaced.get().id())
              + " has no position");
    }
    // The nodes' own h estimates the cost to the file's goal, and would mislead a search for
    // another.
    boolean otherGoal = !graph.indexed().drawn().goals().contains(goal);
    GraphQuery query =
        new GraphQuery(
            graph,
            start,
            List.of(goal),
            options.heuristic() == null && otherGoal
                ? options.withHeuristic(Heuristic.ZERO)
                : options,
            Neighbours.NAME);
    Answer answer = finder.after(query, finder.searcher().search(query, Recorder.OFF));
    return new Way<>(
        answer.found(),
        answer.way().places().stream().map(node -> ((NodeName) node).id()).toList(),
        answer.way().cost(),
        answer.expanded());
  }

  private static boolean measuresDistance(@Nullable Estimate heuristic) {
    return heuristic != null && heuristic != Heuristic.ZERO && heuristic != Heuristic.LANDMARKS;
  }
}
