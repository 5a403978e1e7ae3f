package org.sightline.course.check.diagnosis;

import java.util.List;
import java.util.function.Function;
import org.sightline.algorithm.search.student.Judgement.Flaw;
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

  /** Code that hangs is tried on up to two more maps, which {@code probe} runs. */
  public static List<Suspicion> of(List<TestResult> results, Function<TestCase, TestResult> probe) {
    Findings findings = new Findings(results);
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
    InvalidPaths.diagnose(findings);
    // A search that confuses or loses cells may also loop or be out of order, which tells no more.
    if (!MissedCells.diagnose(findings)) {
      EndlessLoops.diagnose(findings, probe);
      if (!findings.with(Flaw.NOT_SHORTEST).isEmpty()) {
        CostlyPaths.diagnose(findings);
      }
    }
    if (findings.suspicions().isEmpty()) {
      SpecialCases.diagnose(findings);
    }
    return findings.suspicions();
  }
}
