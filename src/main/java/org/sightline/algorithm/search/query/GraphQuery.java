package org.sightline.algorithm.search.query;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.api.Place;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.Neighbours;
import org.sightline.world.graph.NodeName;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.heuristic.Heuristic;

/** A request to search a drawn graph, from a start node to any of its goal nodes. */
public final class GraphQuery implements Query {
  private final SearchableGraph graph;
  private final int start;
  private final int[] goals;
  private final Pathfind options;
  private final Neighbours neighbours;
  private volatile @Nullable HeuristicReport report;

  /** Makes a query from ids that the graph has. There must be at least one goal. */
  public GraphQuery(
      SearchableGraph graph,
      String start,
      List<String> goals,
      Pathfind options,
      Neighbours neighbours) {
    this.graph = graph;
    this.start = graph.indexed().number(start);
    this.goals = goals.stream().mapToInt(graph.indexed()::number).distinct().toArray();
    this.options = options;
    this.neighbours = neighbours;
  }

  /** Returns the query from the graph's start to its goals, or nothing if either is missing. */
  public static Optional<GraphQuery> of(SearchableGraph graph, Pathfind options) {
    return of(graph, options, Neighbours.NAME);
  }

  public static Optional<GraphQuery> of(
      SearchableGraph graph, Pathfind options, Neighbours neighbours) {
    DrawnGraph drawn = graph.indexed().drawn();
    String start = drawn.start();
    return start == null || drawn.goals().isEmpty()
        ? Optional.empty()
        : Optional.of(new GraphQuery(graph, start, drawn.goals(), options, neighbours));
  }

  public IndexedGraph graph() {
    return graph.indexed();
  }

  public Neighbours neighbours() {
    return neighbours;
  }

  /** The nodes that a node's edges lead to, in the order in which the search meets them. */
  public List<Place> neighboursOf(int node) {
    List<Place> places = new ArrayList<>();
    for (Edges edge = graph.edges(neighbours).edgesFrom(node); edge.next(); ) {
      places.add(place(edge.to()));
    }
    return places;
  }

  @Override
  public Pathfind options() {
    return options;
  }

  @Override
  public Place start() {
    return place(start);
  }

  @Override
  public List<Place> goals() {
    return IntStream.of(goals).mapToObj(this::place).toList();
  }

  @Override
  public SearchProblem problem(boolean watched) {
    return problem(usesHeuristic() ? heuristic() : node -> 0);
  }

  private SearchProblem problem(IntToLongFunction heuristic) {
    BitSet others = new BitSet(0);
    IntStream.of(goals).skip(1).forEach(others::set);
    return new SearchProblem(
        graph.edges(neighbours),
        start,
        goals[0],
        others,
        heuristic,
        Math.round(options.weight() * SearchProblem.UNWEIGHTED),
        graph.one());
  }

  private IntToLongFunction heuristic() {
    Estimate estimate = options.heuristic();
    if (estimate == null) {
      return graph::h;
    }
    return estimate == Heuristic.LANDMARKS
        ? new LandmarkHeuristic(
            landmarks(),
            start,
            goals,
            graph.isNoCheaperThanStraightLines() ? byPosition(Heuristic.EUCLIDEAN) : node -> 0,
            false)
        : byPosition(estimate);
  }

  /** Returns the landmarks that the settings ask for, which are measured once for a graph. */
  public Landmarks landmarks() {
    return graph.landmarks().get(options);
  }

  private IntToLongFunction byPosition(Estimate estimate) {
    IndexedGraph at = graph.indexed();
    return node -> {
      double least = Double.POSITIVE_INFINITY;
      for (int goal : goals) {
        least =
            Math.min(
                least,
                estimate.of(Math.abs(at.x(node) - at.x(goal)), Math.abs(at.y(node) - at.y(goal))));
      }
      return Math.min(SearchProblem.HIGHEST_H, Math.round(least * graph.one()));
    };
  }

  @Override
  public Place place(int node) {
    return new NodeName(graph.indexed().node(node).id());
  }

  @Override
  public int node(Place place) {
    return place instanceof NodeName name ? graph.indexed().number(name.id()) : -1;
  }

  @Override
  public double costOf(int[] path) {
    return IntStream.range(1, path.length)
            .mapToLong(i -> graph.edges().cost(path[i - 1], path[i]))
            .sum()
        / (double) graph.one();
  }

  @Override
  public boolean isHeuristicRounded() {
    return options.heuristic() != null;
  }

  /** Returns the report on the heuristic, even if the algorithm does not use one. */
  public HeuristicReport report() {
    HeuristicReport known = report;
    if (known == null) {
      known =
          new HeuristicReport(
              this, problem(heuristic()), new SearchMemory(graph.edges().size() + 1));
      report = known;
    }
    return known;
  }

  @Override
  public Optional<String> caveat() {
    return Caveats.onGraph(this);
  }

  boolean hasUnequalCosts() {
    return IntStream.range(0, graph().edgeCount())
        .anyMatch(edge -> graph().cost(edge) != graph().cost(0));
  }
}
