package org.sightline.course.exercise;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.SearchableGraph;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.query.TrueCosts;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.trace.Recorder;
import org.sightline.world.Cancellation;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.SeededRandom;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.Neighbours;

/** Variants of a drawn graph, one for each student: the same shape, with other costs and h. */
final class GraphExercises {
  static final int MOST_NODES = 30;

  private static final int MOST_EXPANSIONS = 20;

  /** After this many variants that do not serve, the graph is taken to have no more to give. */
  private static final int PATIENCE = 30_000;

  /**
   * Costs up to this are drawn afresh from 1 to 9. Larger ones, such as distances, are only varied.
   */
  private static final int SMALL_COST = 12;

  private final DrawnGraph source;
  private final IndexedGraph indexed;
  private final Pathfind options;
  private final Neighbours neighbours;
  private final Random random;

  private GraphExercises(Scenario scenario, Pathfind options, int seed) {
    source = requireNonNull(scenario.graph());
    indexed = new IndexedGraph(source, scenario.hasTiles());
    this.options = options;
    neighbours = scenario.searches().get(0).neighbours();
    random = new SeededRandom(seed);
  }

  /** Returns the scenario's first search, using each node's own h. A* replaces bidirectional. */
  static Pathfind optionsOf(Scenario source, Set<SheetFeature> wanted) {
    Pathfind own = source.searches().get(0).options();
    return own.withAlgorithm(
            own.algorithm() == Algorithm.BIDIRECTIONAL ? Algorithm.ASTAR : own.algorithm())
        .withHeuristic(null)
        .withReopen(own.reopen() || wanted.contains(SheetFeature.REOPENING));
  }

  static List<Exercise> of(Scenario source, int seed, int count, Set<SheetFeature> wanted)
      throws NoExercise {
    DrawnGraph graph = requireNonNull(source.graph());
    if (graph.start() == null || graph.goals().isEmpty()) {
      throw new NoExercise("a search by hand needs a start and a goal");
    }
    if (graph.nodes().size() > MOST_NODES || graph.edges().size() > 3 * MOST_NODES) {
      throw new NoExercise(
          "a graph to search by hand may have "
              + MOST_NODES
              + " nodes and "
              + 3 * MOST_NODES
              + " edges at most");
    }
    return new GraphExercises(source, optionsOf(source, wanted), seed).make(count, wanted);
  }

  private List<Exercise> make(int count, Set<SheetFeature> wanted) throws NoExercise {
    Searcher searcher = new Searcher();
    Map<DrawnGraph, Exercise> found = new LinkedHashMap<>();
    for (int misses = 0; found.size() < count; misses++) {
      Cancellation.check();
      if (misses > PATIENCE) {
        throw SheetFeature.notFound(wanted, found.size());
      }
      boolean isBlind = options.algorithm().countsEdges() && !options.algorithm().usesHeuristic();
      DrawnGraph variant = withEstimates(withCosts(isBlind ? shuffled() : source));
      SearchResult result = searcher.search(query(variant), Recorder.OFF);
      if (!result.found() && !result.gaveUp()) {
        throw SheetFeature.notFound(wanted, 0);
      }
      // A search that walks straight to the goal teaches little, but on some graphs nothing else
      // happens.
      if (result.gaveUp()
          || result.expanded() > MOST_EXPANSIONS
          || (result.expanded() <= result.places().size() && misses < PATIENCE / 100)) {
        misses += result.gaveUp() ? PATIENCE / 100 : 0;
        continue;
      }
      RecordedSearch search = searcher.record(query(variant));
      if (wanted.stream().allMatch(feature -> feature.isIn(search))
          && !found.containsKey(variant)) {
        GraphSearch posed = GraphSearch.of("search", options).withNeighbours(neighbours);
        found.put(variant, new Exercise(Scenario.of(variant).withSearches(List.of(posed)), search));
        misses = 0;
      }
    }
    return List.copyOf(found.values());
  }

  private GraphQuery query(DrawnGraph graph) {
    return GraphQuery.of(new SearchableGraph(new IndexedGraph(graph, false)), options, neighbours)
        .orElseThrow();
  }

  /** Changes the order of neighbours, which is all that a search that ignores costs goes by. */
  private DrawnGraph shuffled() {
    if (neighbours == Neighbours.LISTED) {
      return source.withEdges(shuffled(source.edges()));
    }
    List<String> inner =
        source.nodes().stream()
            .map(GraphNode::id)
            .filter(id -> !id.equals(source.start()) && !source.goals().contains(id))
            .toList();
    List<String> names = shuffled(inner);
    UnaryOperator<String> renamed = id -> inner.contains(id) ? names.get(inner.indexOf(id)) : id;
    return source
        .withNodes(
            source.nodes().stream().map(node -> node.withId(renamed.apply(node.id()))).toList())
        .withEdges(
            source.edges().stream()
                .map(
                    edge ->
                        edge.withFrom(renamed.apply(edge.from())).withTo(renamed.apply(edge.to())))
                .toList());
  }

  /**
   * Shuffles as Collections.shuffle is specified to. The page's Java library shuffles otherwise.
   */
  private <T> List<T> shuffled(List<T> list) {
    List<T> mixed = new ArrayList<>(list);
    for (int left = mixed.size(); left > 1; left--) {
      Collections.swap(mixed, left - 1, random.nextInt(left));
    }
    return mixed;
  }

  private DrawnGraph withCosts(DrawnGraph graph) {
    boolean small =
        IntStream.range(0, indexed.edgeCount()).allMatch(edge -> indexed.cost(edge) <= SMALL_COST);
    List<GraphEdge> edges = new ArrayList<>();
    for (int edge = 0; edge < indexed.edgeCount(); edge++) {
      double cost =
          small
              ? 1.0 + random.nextInt(9)
              : Math.max(1, Math.rint(indexed.cost(edge) * (0.6 + 0.8 * random.nextDouble())));
      edges.add(graph.edges().get(edge).withCost(cost));
    }
    return graph.withEdges(edges);
  }

  private double estimateOf(double trueCost) {
    if (!options.algorithm().usesHeuristic()) {
      return 0;
    }
    if (Double.isInfinite(trueCost)) {
      return random.nextInt(SMALL_COST);
    }
    double share = random.nextDouble();
    return Math.rint(trueCost * (options.reopens() ? share : 0.5 + 0.5 * share));
  }

  /** Gives each node a whole, admissible h, which is consistent too unless nodes are reopened. */
  private DrawnGraph withEstimates(DrawnGraph graph) {
    GraphQuery query = query(graph);
    IndexedGraph numbered = query.graph();
    double[] h = DoubleStream.of(TrueCosts.of(query)).map(this::estimateOf).toArray();
    for (int round = 0; round < h.length && !options.reopens(); round++) {
      for (int edge = 0; edge < numbered.edgeCount(); edge++) {
        int from = numbered.from(edge);
        int to = numbered.to(edge);
        h[from] = Math.min(h[from], numbered.cost(edge) + h[to]);
        h[to] = graph.directed() ? h[to] : Math.min(h[to], numbered.cost(edge) + h[from]);
      }
    }
    return graph.withNodes(
        graph.nodes().stream().map(node -> node.withH(h[numbered.number(node.id())])).toList());
  }
}
