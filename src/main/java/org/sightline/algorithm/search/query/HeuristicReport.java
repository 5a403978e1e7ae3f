package org.sightline.algorithm.search.query;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.trace.Narration;
import org.sightline.world.Cancellation;
import org.sightline.world.behaviour.Algorithm;

/**
 * Says whether a weighted heuristic is admissible and consistent, and where it fails. Immutable.
 *
 * <p>It is admissible if no node's h is more than its true cost to the nearest goal. It is
 * consistent if every goal's h is 0, and h(u) ≤ cost(u, v) + h(v) along every edge.
 */
public final class HeuristicReport {
  /** The true cost is kept for this many of the nodes that overestimate. */
  public static final int MOST_EXPLAINED = 200;

  /** A node whose h is too high. */
  public record Overestimate(Place place, double h, double trueCost) {
    public String inequality() {
      String numbers = Narration.apartFrom(h, trueCost) + " > " + Narration.apartFrom(trueCost, h);
      return "h" + bracketed(place) + " = " + numbers + ", its true cost";
    }
  }

  /** An edge along which h falls by more than the edge costs. */
  public record Inconsistency(Place from, Place to, double h, double cost, double nextH) {
    /** Writes the inequality in numbers, as in "4 > 1 + 1". */
    public String numbers() {
      String sum =
          Narration.apartFrom(cost, h - nextH) + " + " + Narration.apartFrom(nextH, h - cost);
      return Narration.apartFrom(h, cost + nextH) + " > " + sum;
    }

    public String inequality() {
      String edge = "cost(" + from + ", " + to + ")";
      return "h" + bracketed(from) + " > " + edge + " + h" + bracketed(to) + ": " + numbers();
    }
  }

  private final Query query;
  private final SearchProblem problem;
  private final long slack;
  private final BitSet overestimated = new BitSet();
  private final Map<Integer, Overestimate> explained = new LinkedHashMap<>();
  private final BitSet inconsistentFrom = new BitSet();
  private final OptionalDouble cheapest;

  /**
   * With landmarks, each node's h in percent of its true cost, rounded down; -1 if it has no route.
   */
  private final byte[] percents;

  private long inconsistentEdges;

  HeuristicReport(Query query, SearchProblem problem, SearchMemory memory) {
    this.query = query;
    this.problem = problem;
    slack = query.isHeuristicRounded() || problem.weight() != SearchProblem.UNWEIGHTED ? 1 : 0;
    Nodes costs = TrueCosts.of(problem, SearchProblem.NO_GOAL, memory);
    cheapest = TrueCosts.ofStart(problem, costs);
    percents = new byte[landmarks().isPresent() ? problem.graph().size() : 0];
    for (int node = 0; node < percents.length; node++) {
      percents[node] = (byte) (costs.isClosed(node) ? percent(problem.h(node), costs.g(node)) : -1);
    }
    for (int node = 0; node < problem.graph().size(); node++) {
      if (query instanceof GridQuery onGrid && !onGrid.grid().isOpen(node)) {
        continue;
      }
      if (node % 1024 == 0) {
        Cancellation.check();
      }
      if (costs.isClosed(node) && estimate(node) > costs.g(node) + slack) {
        overestimated.set(node);
        if (explained.size() < MOST_EXPLAINED) {
          explained.put(
              node, new Overestimate(query.place(node), h(node), problem.shown(costs.g(node))));
        }
      }
      long h = estimate(node);
      for (Edges edge = problem.graph().edgesFrom(node); edge.next(); ) {
        if (fallsTooFast(h, edge)) {
          inconsistentFrom.set(node);
          inconsistentEdges++;
        }
      }
    }
  }

  /** Returns the report on a query's heuristic, even if its algorithm does not use one. */
  public static HeuristicReport of(Query query) {
    if (query instanceof GridQuery onGrid) {
      Query guided =
          query.usesHeuristic()
              ? query
              : new GridQuery(
                  onGrid.grid(),
                  onGrid.start(),
                  onGrid.goal(),
                  query.options().withAlgorithm(Algorithm.ASTAR));
      return new HeuristicReport(
          guided, guided.problem(false), new SearchMemory(onGrid.grid().size() + 1));
    }
    return ((GraphQuery) query).report();
  }

  private static long percent(long h, long trueCost) {
    return h >= trueCost ? 100 : 100 * h / trueCost;
  }

  /** Returns the heuristic, if it is made from landmarks. */
  public Optional<LandmarkHeuristic> landmarks() {
    return problem.heuristic() instanceof LandmarkHeuristic heuristic
        ? Optional.of(heuristic)
        : Optional.empty();
  }

  /**
   * Returns the h that landmarks give a node, in percent of its true cost; -1 if it has no route.
   */
  public int percentOfTruth(int node) {
    return percents[node];
  }

  private long estimate(int node) {
    return problem.weighted(problem.h(node));
  }

  private boolean fallsTooFast(long h, Edges edge) {
    return h > edge.cost() + estimate(edge.to()) + slack;
  }

  public double h(int node) {
    return problem.shown(estimate(node));
  }

  public boolean isAdmissible() {
    return overestimated.isEmpty();
  }

  public boolean isConsistent() {
    return inconsistentEdges == 0 && problem.goals().noneMatch(overestimated::get);
  }

  /** The cost of a cheapest path from the start; empty if there is no route. */
  public OptionalDouble cheapest() {
    return cheapest;
  }

  public boolean overestimates(int node) {
    return overestimated.get(node);
  }

  public int overestimateCount() {
    return overestimated.cardinality();
  }

  public Stream<Place> overestimated() {
    return overestimated.stream().mapToObj(query::place);
  }

  /** Returns the first {@link #MOST_EXPLAINED} nodes whose h is too high. */
  public List<Overestimate> explained() {
    return List.copyOf(explained.values());
  }

  public Optional<Overestimate> explained(int node) {
    return Optional.ofNullable(explained.get(node));
  }

  public long inconsistencyCount() {
    return inconsistentEdges;
  }

  /** Finds the inconsistent edges as they are read, since a large grid may have millions. */
  public Stream<Inconsistency> inconsistencies() {
    return inconsistentFrom.stream().boxed().flatMap(node -> inconsistenciesFrom(node).stream());
  }

  public List<Inconsistency> inconsistenciesFrom(int node) {
    if (!inconsistentFrom.get(node)) {
      return List.of();
    }
    List<Inconsistency> found = new ArrayList<>();
    for (Edges edge = problem.graph().edgesFrom(node); edge.next(); ) {
      if (fallsTooFast(estimate(node), edge)) {
        found.add(
            new Inconsistency(
                query.place(node),
                query.place(edge.to()),
                h(node),
                problem.shown(edge.cost()),
                h(edge.to())));
      }
    }
    return found;
  }

  public String onAdmissibility() {
    return isAdmissible()
        ? "Admissible: no h is more than the true cost to a goal."
        : "Not admissible: h is too high at "
            + Narration.count(overestimateCount(), query.noun())
            + ".";
  }

  public String onConsistency() {
    if (isConsistent()) {
      return "Consistent: h(u) ≤ cost(u, v) + h(v) on every edge.";
    }
    return inconsistentEdges == 0
        ? "Not consistent: a goal's h is not 0."
        : "Not consistent: h(u) ≤ cost(u, v) + h(v) fails on "
            + Narration.count(inconsistentEdges, "edge")
            + ".";
  }

  /** Puts a node's name in brackets. A cell's name has brackets already. */
  private static String bracketed(Place place) {
    return place instanceof Cell ? place.toString() : "(" + place + ")";
  }
}
