package org.sightline.course.check.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.Suspicion.Likelihood;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.TestResult;
import org.sightline.course.check.diagnosis.Hypothesis.Update;

/** Finds why legal paths are not the cheapest, mostly from the order of the expansions. */
final class CostlyPaths {
  private static final int FEWEST_SEARCHES = 50;
  private static final int MOST_SEARCHES = 300;

  /** The share of searches that may contradict a hypothesis, since rounding can cause a few. */
  private static final double RARELY = 0.02;

  private final Findings findings;
  private final Rules rules;
  private final List<Observed> searches;

  private CostlyPaths(Findings findings) {
    this.findings = findings;
    rules = findings.widestRules();
    // With no costly ground, few mistakes show on the smallest maps.
    int largest = rules.costs() ? TestCase.SMALL : 12 * 12;
    // Manhattan is exact with four moves, and some students switch to it.
    List<TestResult> readable =
        findings.solved().stream()
            .filter(
                result ->
                    result.testCase().moves() == rules.moves()
                        && result.testCase().area() <= largest
                        && result.expanded().size() > 2)
            .toList();
    searches =
        Stream.concat(
                readable.stream().filter(TestResult::failed).limit(MOST_SEARCHES / 3),
                readable.stream().filter(result -> !result.failed()))
            .limit(MOST_SEARCHES)
            .map(Observed::new)
            .toList();
  }

  /**
   * An open list that {@code isOutOfOrder} errs in small ways too, which must not be taken for
   * rounding.
   */
  static void diagnose(Findings findings, boolean isOutOfOrder) {
    if (wrongCosts(findings) || TwoSidedSearch.diagnose(findings)) {
      return;
    }
    CostlyPaths paths = new CostlyPaths(findings);
    if (paths.searches.size() >= FEWEST_SEARCHES) {
      paths.readOrder(isOutOfOrder);
    }
  }

  /** Looks for wrong costs of moves. This needs only the paths, so it suits any algorithm. */
  private static boolean wrongCosts(Findings findings) {
    List<TestResult> solved = findings.solved();
    for (MoveCost costs : MoveCost.values()) {
      Mistake mistake = costs.mistake().orElse(null);
      if (mistake != null
          && solved.size() >= FEWEST_SEARCHES
          && solved.stream().allMatch(costs::favours)) {
        findings.blame(
            mistake.cause(),
            "All " + solved.size() + " of its paths are the cheapest if " + mistake.clause() + ".");
        return true;
      }
    }
    return false;
  }

  private void readOrder(boolean isOutOfOrder) {
    Optional<Hypothesis> whole =
        bestOf(
            Hypothesis.all(
                rules,
                Update.IF_CHEAPER,
                Update.IF_SOONER,
                Update.NEVER,
                Update.ALWAYS,
                Update.IF_COSTLIER));
    if (whole.isPresent()) {
      name(whole.get(), "");
      stopping(whole.get());
      parents(whole.get());
      return;
    }
    Optional<Hypothesis> early = bestOf(Hypothesis.all(rules, Update.UNKNOWN));
    if (early.isPresent()) {
      name(early.get(), "and until a cell is made cheaper, ");
      Hypothesis rule = early.get().with(Update.IF_CHEAPER);
      if (!parents(rule)) {
        staleHeap(rule);
      }
    } else if (!keepsLastParents(Hypothesis.all(rules, Update.IF_CHEAPER).get(0))
        && !isOutOfOrder
        && rules.moves() == 8
        && rules.diagonal() != 1) {
      roundedPriorities();
    }
  }

  /** Returns the first hypothesis that the fewest searches contradict, if few enough do. */
  private Optional<Hypothesis> bestOf(List<Hypothesis> hypotheses) {
    Hypothesis best = null;
    long toBeat = (long) (RARELY * searches.size()) + 1;
    for (Hypothesis rule : hypotheses) {
      // One more mistake has to explain more than a stray search or two.
      long limit =
          best != null && rule.mistakes().size() > best.mistakes().size() ? toBeat - 3 : toBeat;
      long against = 0;
      for (int i = 0; i < searches.size() && against < limit; i++) {
        against += Replay.of(rule, searches.get(i)).fits() ? 0 : 1;
      }
      if (against < limit) {
        best = rule;
        toBeat = against;
      }
    }
    return Optional.ofNullable(best);
  }

  private List<Replay> replays(Hypothesis rule) {
    return searches.stream().map(search -> Replay.whole(rule, search)).toList();
  }

  private void name(Hypothesis rule, String howFar) {
    long fitting = replays(rule).stream().filter(Replay::fits).count();
    String where = "In " + fitting + " of the " + searches.size() + " searches that were read, ";
    for (Mistake mistake : rule.mistakes()) {
      findings.blame(
          mistake.cause(),
          where + howFar + "it expands cells just as if " + mistake.clause() + ".");
    }
  }

  private void stopping(Hypothesis rule) {
    if (searches.stream().allMatch(CostlyPaths::stopsOnSight)
        && replays(rule).stream().filter(Replay::stoppedEarly).count() >= 3) {
      blameInAll(
          Cause.GOAL_ON_INSERTION, "it stopped the first time that the goal was a neighbour.");
    }
  }

  /** Whether the last cell to be expanded is the only one that has the goal as a neighbour. */
  private static boolean stopsOnSight(Observed search) {
    int[] expanded = search.expanded;
    return IntStream.of(expanded)
        .filter(cell -> cell != expanded[expanded.length - 1])
        .noneMatch(cell -> ArrayUtils.contains(search.neighbours[cell], search.goal));
  }

  private void blameInAll(Cause cause, String evidence) {
    findings.blame(cause, "In all " + searches.size() + " searches that were read, " + evidence);
  }

  /** The order shows what becomes of g. Only the path shows what becomes of the parents. */
  private boolean parents(Hypothesis rule) {
    return rule.mistakes().isEmpty()
        && findings.suspicions().isEmpty()
        && (keepsFirstParents(rule) || keepsLastParents(rule));
  }

  private boolean keepsFirstParents(Hypothesis rule) {
    if (!replays(rule).stream().allMatch(Replay::pathHasFirstParents)) {
      return false;
    }
    blameInAll(
        Cause.NEVER_UPDATED,
        "each cell of its path has the first parent that it was given, even where a cheaper way"
            + " came later.");
    return true;
  }

  private boolean keepsLastParents(Hypothesis rule) {
    if (!replays(rule).stream().allMatch(Replay::pathHasLastParents)) {
      return false;
    }
    blameInAll(
        Cause.ALWAYS_UPDATED,
        "each cell of its path has as its parent the last neighbour to be expanded, cheaper or"
            + " not.");
    return true;
  }

  private void staleHeap(Hypothesis rule) {
    List<Replay.Slip> first =
        replays(rule).stream()
            .filter(replay -> !replay.fits())
            .map(replay -> replay.slips().get(0))
            .toList();
    if (Findings.share(first, Replay.Slip::skippedWasImproved) >= 0.8) {
      findings.add(
          Cause.STALE_HEAP,
          Likelihood.LIKELY,
          "It expands cells in the right order until one of them is made cheaper, and then passes"
              + " that one over.");
    }
  }

  /** Looks for rounding, which errs both ways by under 1. A high h errs only toward the goal. */
  private void roundedPriorities() {
    for (StudentHeuristic estimate : StudentHeuristic.usual()) {
      Hypothesis rule =
          new Hypothesis(
              rules, estimate, MoveCost.EXACT, Hypothesis.Priority.F, Update.IF_CHEAPER, false);
      List<Replay> replays = replays(rule);
      // After a first slip, the g's are no longer those of the student's code.
      List<Replay.Slip> slips =
          replays.stream().flatMap(replay -> replay.slips().stream().limit(1)).toList();
      if (rule.mistakes().isEmpty()
          && slips.size() >= FEWEST_SEARCHES
          && Findings.share(slips, slip -> slip.by() < 1) >= 0.8
          && Findings.share(slips, slip -> slip.by() < 2) >= 0.98
          && Findings.share(slips, slip -> slip.by() > 0.5) >= 0.2
          && Findings.share(slips, Replay.Slip::chosenIsFarther) >= 0.25) {
        findings.add(
            Cause.ROUNDED,
            Likelihood.LIKELY,
            "It often expands a cell whose f is not the lowest, but nearly always one whose f is"
                + " within 1 of the lowest.");
        return;
      }
    }
  }
}
