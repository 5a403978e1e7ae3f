package org.sightline.algorithm.search.query;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.trace.Narration;

/** Sets searches side by side. They keep pace by the number of cells expanded. */
public final class Comparison {
  public static final List<String> HEADINGS =
      List.of("search", "cost", "missed by", "expanded", "peak open", "comparisons");

  /** The index of the column that counts the places expanded. */
  public static final int EXPANDED = 3;

  private Comparison() {}

  /**
   * Returns a search's value for each of the {@link #HEADINGS}. Theta* can beat the cheapest path
   * on the grid, and then its miss is negative.
   */
  public static List<String> row(String name, SearchResult result, OptimalBaseline baseline) {
    String failure = result.gaveUp() ? "gave up" : "no route";
    return List.of(
        name,
        result.found() ? Narration.inColumn(result.cost()) : failure,
        missedBy(result, baseline.cheapest().orElse(result.cost())),
        "" + result.expanded(),
        "" + result.peakOpen(),
        result.comparisons() == SearchResult.UNCOUNTED ? "?" : "" + result.comparisons());
  }

  private static String missedBy(SearchResult result, double cheapest) {
    if (!result.found() || Math.abs(result.cost() - cheapest) < 1e-6) {
      return "-";
    }
    return cheapest == 0 ? "∞" : Narration.rough(100 * (result.cost() / cheapest - 1)) + "%";
  }

  /** The step of another search that is as far along as a step of this one. */
  public static int keepingPace(SearchTrace leader, int step, SearchTrace other) {
    int taken = leader.expandedBy(step);
    // A student's last step is its verdict, which needs the other's answer beside it.
    if (taken > other.result().expanded()
        || (leader instanceof StudentSearch && step == leader.size() - 1)) {
      return other.size() - 1;
    }
    int since = step - (taken == 0 ? 0 : leader.stepOfExpansion(taken - 1));
    int from = taken == 0 ? 0 : other.stepOfExpansion(taken - 1);
    int until = other.stepOfExpansion(taken) - (taken < other.result().expanded() ? 1 : 0);
    return Math.min(from + since, until);
  }

  /**
   * The first expansion, counted from 0, at which the searches do not all expand the same place.
   */
  public static OptionalInt firstDifference(List<SearchTrace> searches) {
    int shortest = searches.stream().mapToInt(search -> search.result().expanded()).min().orElse(0);
    return IntStream.range(0, shortest)
        .filter(
            expansion ->
                searches.stream()
                        .map(search -> search.placeAt(search.stepOfExpansion(expansion)))
                        .distinct()
                        .count()
                    > 1)
        .findFirst();
  }
}
