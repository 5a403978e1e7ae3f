package org.sightline.course.check.diagnosis;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.Suspicion.Likelihood;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.TestResult;
import org.sightline.trace.Narration;

/** Finds which loop never ends: the search's own, or the loop that follows the parents. */
final class EndlessLoops {
  private EndlessLoops() {}

  static void diagnose(Findings findings, Function<TestCase, TestResult> probe) {
    // Such code is tested in full only until its first hang, so there is one failure to go by.
    Optional<TestResult> loop =
        findings.with(Flaw.NEVER_ENDS).stream()
            .filter(result -> findings.readsTable() && repeats(result))
            .findFirst();
    if (loop.isPresent()) {
      findings.add(
          Cause.NO_CLOSED_SET,
          Likelihood.LIKELY,
          "On one map where it never ends, it makes "
              + Narration.count(loop.get().run().expansions(), "expansion")
              + " of the same "
              + Narration.count(Set.copyOf(loop.get().expanded()).size(), "cell")
              + ".");
      return;
    }
    if (findings.suspect(
        Cause.NO_CLOSED_SET,
        Flaw.NEVER_ENDS,
        EndlessLoops::repeats,
        "it expands the same cells over and over")) {
      return;
    }
    if (!findings.failures().stream()
            .allMatch(result -> hangsOrFillsMemory(result) || result.testCase().isInPlace())
        || findings.where(EndlessLoops::hangsOrFillsMemory).isEmpty()) {
      return;
    }
    // Testing stops at the first hang, which may be on a map too small to tell the two loops apart.
    TestResult noRoute = probe.apply(TestCase.drawn("S....#G", 4));
    if (!noRoute.failed()
        && (findings.where(EndlessLoops::hangsAtGoal).stream()
                .anyMatch(result -> result.expanded().size() > 3)
            || hangsOrFillsMemory(probe.apply(TestCase.drawn("S.....G", 4))))) {
      findings.blame(
          Cause.PARENT_LOOP,
          "Its search ends where there is no route. Where there is one, it reaches the goal,"
              + " expands nothing more, and never returns.");
    }
  }

  /**
   * On the smallest maps the start is beside the goal, and a search may hang before it expands
   * anything.
   */
  private static boolean hangsOrFillsMemory(TestResult result) {
    return hangsAtGoal(result)
        || (result.run().outcome() == Transcript.Outcome.OUT_OF_WORK
            && result.expanded().isEmpty());
  }

  private static boolean repeats(TestResult result) {
    long different = Set.copyOf(result.expanded()).size();
    return different > 1 && result.expanded().size() > 3 * different;
  }

  private static boolean hangsAtGoal(TestResult result) {
    Transcript run = result.run();
    return (run.outcome() == Transcript.Outcome.OUT_OF_WORK
            || run.outcome() == Transcript.Outcome.OUT_OF_MEMORY
            || run.overflowedStack())
        && !repeats(result)
        && result.cameBesideGoal();
  }
}
