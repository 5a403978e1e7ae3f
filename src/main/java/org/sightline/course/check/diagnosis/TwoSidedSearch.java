package org.sightline.course.check.diagnosis;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.api.Cell;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.TestResult;

/** Recognises a bidirectional search, which expands the goal early, and finds its mistake. */
final class TwoSidedSearch {
  private TwoSidedSearch() {}

  /** Returns whether the search is bidirectional. If so, no one-sided hypothesis can fit it. */
  static boolean diagnose(Findings findings) {
    List<TestResult> lengthy =
        findings.solved().stream().filter(result -> result.run().path().size() > 4).toList();
    if (Findings.share(lengthy, TwoSidedSearch::expandsBothEndsEarly) < 0.9) {
      return false;
    }
    if (Findings.share(lengthy, TwoSidedSearch::joinsWhereItStopped) >= 0.95) {
      findings.suspect(
          Cause.FIRST_MEETING,
          Flaw.NOT_SHORTEST,
          TwoSidedSearch::joinsWhereItStopped,
          "it searches from both ends, and joins its path just where the two sides first met");
    } else if (findings.with(Flaw.NOT_SHORTEST).stream()
            .anyMatch(result -> !result.testCase().tiles().hasCostlyGround())
        && Findings.share(findings.with(Flaw.NOT_SHORTEST), TwoSidedSearch::hadSeenCheaperJoin)
            >= 0.6) {
      // Failing on plain ground too rules out a backward search that costs its moves the wrong way
      // round.
      findings.suspect(
          Cause.FIRST_MEETING,
          Flaw.NOT_SHORTEST,
          TwoSidedSearch::hadSeenCheaperJoin,
          "it searches from both ends, and had already come upon a cheaper join than the one that"
              + " it took");
    }
    return true;
  }

  /** Whether the search had looked along every move of a cheapest path. */
  private static boolean hadSeenCheaperJoin(TestResult result) {
    List<Cell> cheapest = result.judgement().cheapest().path();
    return IntStream.range(1, cheapest.size())
        .allMatch(
            i ->
                result.expanded().contains(cheapest.get(i - 1))
                    || result.expanded().contains(cheapest.get(i)));
  }

  private static boolean expandsBothEndsEarly(TestResult result) {
    List<Cell> expanded = result.expanded();
    // A one-sided search that asks for the goal's neighbours does so last.
    return expanded.contains(result.testCase().start())
        && expanded.subList(0, expanded.size() - 1).contains(result.testCase().goal());
  }

  /**
   * Whether the last expansion is on or beside the path. A correct search goes on until no cheaper
   * join is possible, so it often ends far from its path.
   */
  private static boolean joinsWhereItStopped(TestResult result) {
    List<Cell> expanded = result.expanded();
    return expanded.subList(Math.max(0, expanded.size() - 1), expanded.size()).stream()
        .flatMap(last -> Stream.concat(Stream.of(last), result.trip().neighbours(last).stream()))
        .anyMatch(result.run().path()::contains);
  }
}
