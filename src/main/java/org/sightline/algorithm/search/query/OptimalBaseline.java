package org.sightline.algorithm.search.query;

import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.graph.SearchProblem;

/**
 * The exact answer with which a search that may not be optimal is compared.
 *
 * @param cheapest the cost of the cheapest path, if there was reason to work it out
 * @param heuristic the report on the heuristic, or null if the heuristic is not in doubt
 */
public record OptimalBaseline(OptionalDouble cheapest, @Nullable HeuristicReport heuristic) {
  public static final OptimalBaseline NONE = new OptimalBaseline(OptionalDouble.empty(), null);

  static OptimalBaseline of(Query query, Supplier<SearchMemory> memory) {
    if (query instanceof GraphQuery onGraph) {
      return of(onGraph.report());
    }
    if (query.options().hasOwnHeuristic()) {
      return of(new HeuristicReport(query, query.problem(false), memory.get()));
    }
    if (query.caveat().isEmpty()) {
      return NONE;
    }
    SearchProblem problem = query.problem(false);
    Nodes costs = TrueCosts.of(problem, problem.start(), memory.get());
    return new OptimalBaseline(TrueCosts.ofStart(problem, costs), null);
  }

  private static OptimalBaseline of(HeuristicReport report) {
    return new OptimalBaseline(report.cheapest(), report);
  }
}
