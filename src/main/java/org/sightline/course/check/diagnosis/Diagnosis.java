package org.sightline.course.check.diagnosis;

import java.util.List;
import java.util.function.Function;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.algorithm.search.student.WrongValue;
import org.sightline.course.check.Suspicion;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.Suspicion.Likelihood;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.TestResult;
import org.sightline.world.behaviour.CodeUse;

/**
 * Names the likely mistakes of a pathfinder that has failed. A wrong cause is worse than none, so
 * each is named only if it also accounts for the searches that passed.
 */
public final class Diagnosis {
  private Diagnosis() {}

  /**
   * Code that hangs is tried on up to two more maps, which {@code probe} runs.
   *
   * @param readsTable whether the code is given a table, and so works out its own moves
   * @param values the first wrong value on the smallest map of each kind of fault
   */
  public static List<Suspicion> of(
      List<TestResult> results,
      boolean readsTable,
      List<WrongValue> values,
      Function<TestCase, TestResult> probe) {
    Findings findings = new Findings(results, readsTable);
    List<TestResult> failures = findings.failures();
    if (failures.isEmpty()) {
      return List.of();
    }
    if (failures.stream().allMatch(result -> result.testCase().use() == CodeUse.USED_OBJECT)) {
      findings.add(
          Cause.STATE_KEPT,
          failures.size() > 2 ? Likelihood.VERY_LIKELY : Likelihood.POSSIBLY,
          "It is right on every first call, and fails only when it has searched before.");
      return findings.suspicions();
    }
    // A path that is made up only where there is no route says nothing about the moves.
    if (failures.stream().anyMatch(result -> result.judgement().cheapest().found())
        || findings.solved().size() < 10) {
      InvalidPaths.diagnose(findings);
    }
    // A search that confuses or loses cells may also loop or be out of order, which tells no more.
    if (!MissedCells.diagnose(findings)) {
      EndlessLoops.diagnose(findings, probe);
      if (!findings.with(Flaw.NOT_SHORTEST).isEmpty()) {
        int before = findings.suspicions().size();
        CostlyPaths.diagnose(
            findings,
            values.stream().anyMatch(value -> value.kind() == WrongValue.Kind.OUT_OF_ORDER));
        if (findings.suspicions().size() == before) {
          values.forEach(value -> byValue(value, findings));
        }
      }
    }
    if (findings.suspicions().isEmpty()) {
      SpecialCases.diagnose(findings);
    }
    return findings.suspicions();
  }

  /**
   * A wrong value shows a mistake on one map only, so it is asked for when the order of expansions
   * shows none.
   */
  private static void byValue(WrongValue value, Findings findings) {
    Cause cause =
        switch (value.kind()) {
          case H_TOO_HIGH -> Cause.OVERESTIMATE;
          case G_IS_NO_SUM -> Cause.G_IS_NO_SUM;
          case G_RAISED -> Cause.ALWAYS_UPDATED;
          case G_KEPT -> Cause.NEVER_UPDATED;
          case NOT_LOWEST, OUT_OF_ORDER -> Cause.NOT_LOWEST;
          case REOPENED -> null;
        };
    if (cause != null) {
      findings.add(cause, Likelihood.LIKELY, "On the smallest map that it fails, " + value.words());
    }
  }
}
