package org.sightline.algorithm.search.query;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.JoinedGraph;
import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.NodeName;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.heuristic.Heuristic;

/** A request to search between two points of the map, each joined to some nodes of a graph. */
public final class PointQuery implements Query {
  /**
   * The start or the goal.
   *
   * @param joins the cost in pixels of its edge to each node that it is joined to
   */
  public record End(Point at, Map<Integer, Double> joins) {}

  private final PointGraph graph;
  private final End from;
  private final End to;
  private final Pathfind options;
  private final JoinedGraph joined;
  private final List<String> endNames;

  /** Makes a query. {@code direct} is the cost of an edge from the start to the goal, if any. */
  public PointQuery(PointGraph graph, End from, End to, OptionalDouble direct, Pathfind options) {
    this.graph = graph;
    this.from = from;
    this.to = to;
    this.options = options;
    joined = new JoinedGraph(graph.edges(), graph.size(), graph.size() + 1, costs(from), costs(to));
    direct.ifPresent(
        length -> {
          joined.fromStart().put(joined.goal(), PointGraph.cost(length, graph.one()));
          joined.toGoal().put(joined.start(), PointGraph.cost(length, graph.one()));
        });
    endNames = List.of(unused("S"), unused("G"));
  }

  private SortedMap<Integer, Long> costs(End end) {
    SortedMap<Integer, Long> costs = new TreeMap<>();
    end.joins().forEach((node, length) -> costs.put(node, PointGraph.cost(length, graph.one())));
    return costs;
  }

  private String unused(String name) {
    return graph.names().number(name) < 0 ? name : unused(name + "′");
  }

  public PointGraph graph() {
    return graph;
  }

  public End from() {
    return from;
  }

  public End to() {
    return to;
  }

  /** Whether an edge joins the start to the goal. */
  public boolean isDirect() {
    return joined.fromStart().containsKey(joined.goal());
  }

  /** The edges of the graph, and those that join the ends to it. */
  public Graph edges() {
    return joined;
  }

  public Point at(int node) {
    if (node < graph.size()) {
      return graph.points().get(node);
    }
    return node == joined.start() ? from.at() : to.at();
  }

  public Point at(Place place) {
    return at(node(place));
  }

  @Override
  public Pathfind options() {
    return options;
  }

  @Override
  public Place start() {
    return place(joined.start());
  }

  @Override
  public List<Place> goals() {
    return List.of(place(joined.goal()));
  }

  @Override
  public SearchProblem problem(boolean watched) {
    Estimate estimate = usesHeuristic() ? options.heuristicInUse() : Heuristic.ZERO;
    IntToLongFunction h =
        node ->
            Math.min(
                SearchProblem.HIGHEST_H,
                (long)
                    (graph.one()
                        * estimate.of(
                            Math.abs(at(node).x() - to.at().x()),
                            Math.abs(at(node).y() - to.at().y()))));
    return new SearchProblem(
        joined,
        joined.start(),
        joined.goal(),
        new BitSet(0),
        h,
        Math.round(options.weight() * SearchProblem.UNWEIGHTED),
        graph.one());
  }

  @Override
  public Place place(int node) {
    return new NodeName(
        node < graph.size() ? graph.names().name(node) : endNames.get(node - graph.size()));
  }

  @Override
  public int node(Place place) {
    if (!(place instanceof NodeName name)) {
      return -1;
    }
    return endNames.contains(name.id())
        ? graph.size() + endNames.indexOf(name.id())
        : graph.names().number(name.id());
  }

  @Override
  public double costOf(int[] path) {
    long sum = 0;
    for (int i = 1; i < path.length; i++) {
      long cheapest = Long.MAX_VALUE;
      for (Edges edge = joined.edgesFrom(path[i - 1]); edge.next(); ) {
        cheapest = edge.to() == path[i] ? Math.min(cheapest, edge.cost()) : cheapest;
      }
      sum += cheapest;
    }
    return (double) sum / graph.one();
  }

  @Override
  public boolean isHeuristicRounded() {
    return true;
  }

  @Override
  public Optional<String> caveat() {
    return Caveats.of(options, false);
  }
}
