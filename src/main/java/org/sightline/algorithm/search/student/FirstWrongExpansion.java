package org.sightline.algorithm.search.student;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.trace.Narration;
import org.sightline.trace.Sorted;

/**
 * The first expansion of a student's search that went wrong.
 *
 * @param expansion counted from 0
 */
public record FirstWrongExpansion(int expansion, String sentence) {

  /** Finds the expansion to blame. There is none if the mistake shows only in the returned path. */
  static Optional<FirstWrongExpansion> in(Trip trip, Transcript run, Judgement judgement) {
    if (judgement.flaw() == Judgement.Flaw.NEVER_ENDS) {
      Set<Cell> seen = new HashSet<>();
      List<Cell> expanded = run.expanded(trip);
      return IntStream.range(0, expanded.size())
          .filter(expansion -> !seen.add(expanded.get(expansion)))
          .mapToObj(
              expansion ->
                  new FirstWrongExpansion(
                      expansion,
                      "This is the first cell to be expanded twice, and the search never ends."))
          .findFirst();
    }
    return judgement.flaw() == Judgement.Flaw.NOT_SHORTEST && !run.path().isEmpty()
        ? firstDetour(trip, run.path(), run.expanded(trip))
        : Optional.empty();
  }

  /**
   * Blames the expansion that concerns the first cell which the path reaches at too high a cost.
   */
  public static Optional<FirstWrongExpansion> firstDetour(
      Trip trip, List<Cell> path, List<Cell> expanded) {
    Searcher searcher = new Searcher();

    IntFunction<SearchResult> cheapestTo =
        end -> trip.cheapest(trip.start(), path.get(end), searcher);
    // A path that costs too much up to one cell does so up to every later cell, so a binary
    // search finds the first such cell.
    IntPredicate overpays =
        i -> trip.costOf(path.subList(0, i + 1)) > cheapestTo.apply(i).cost() + Judgement.EQUAL;
    int end = 1 + Sorted.lastAtMost(path.size(), i -> overpays.test(i) ? 1 : 0, 0);
    Cell cell = path.get(end);
    double paid = trip.costOf(path.subList(0, end + 1));
    SearchResult best = cheapestTo.apply(end);
    ReferenceCosts known = new ReferenceCosts(trip);
    for (int expansion = 0; expansion < expanded.size(); expansion++) {
      if (expanded.get(expansion).equals(cell)) {
        return Optional.of(
            new FirstWrongExpansion(
                expansion,
                "Here it goes wrong: it has reached this cell for "
                    + Narration.apartFrom(paid, best.cost())
                    + ", but a way through "
                    + trip.name(best.path().get(best.path().size() - 2))
                    + " that it has not finished costs "
                    + Narration.apartFrom(best.cost(), paid)
                    + "."));
      }
      known.expand(expanded.get(expansion));
      if (known.g(cell) < paid - Judgement.EQUAL) {
        return Optional.of(
            new FirstWrongExpansion(
                expansion,
                "Here it goes wrong: this reaches "
                    + trip.name(cell)
                    + " for "
                    + Narration.apartFrom(known.g(cell), paid)
                    + ", yet its path gets there for "
                    + Narration.apartFrom(paid, known.g(cell))
                    + "."));
      }
    }
    return Optional.empty();
  }
}
