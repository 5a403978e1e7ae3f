package org.sightline.course.check.diagnosis;

import java.util.List;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.TestResult;

/**
 * Explains failures that come only in one special case, or that an exception accounts for. Only an
 * exception's message tells a failed comparison, or an index of -1, from other faults of its class.
 * If a later Python or Java rewords the message, the cause goes unnamed and no mark changes.
 */
final class SpecialCases {
  private SpecialCases() {}

  static void diagnose(Findings findings) {
    List<TestResult> failures = findings.failures();
    int solved = findings.solved().size();
    if (solved >= 10 && failures.stream().allMatch(result -> result.testCase().isInPlace())) {
      findings.blame(Cause.START_IS_GOAL, "It fails only where the start is the goal.");
    } else if (solved >= 10
        && failures.size() > 1
        && failures.stream().noneMatch(result -> result.judgement().cheapest().found())) {
      findings.blame(Cause.NO_ROUTE_UNHANDLED, "It fails only where there is no route.");
    } else {
      boolean crashesOften = findings.with(Flaw.CRASH).size() > findings.all().size() / 4;
      findings.suspect(
          Cause.ENTRIES_UNORDERED,
          Flaw.CRASH,
          result -> result.run().detail().contains("'<' not supported between"),
          "it asks which of two objects is less");
      if (findings.readsTable()) {
        findings.suspect(
            Cause.OFF_THE_MAP,
            Flaw.CRASH,
            result ->
                result
                    .run()
                    .detail()
                    .matches("(?s).*((list|string) index out of range|out of bounds).*"),
            "it goes past the end of a row, or of the list of rows");
        return;
      }
      findings.suspect(
          Cause.OFF_THE_MAP,
          Flaw.CRASH,
          result ->
              result.run().detail().contains("IndexError")
                  && !result.run().calledNeighbours()
                  && result.judgement().cheapest().found()
                  && crashesOften,
          "it makes its own neighbours and goes past the end of a list");
      findings.suspect(
          Cause.OFF_THE_MAP,
          Flaw.CRASH,
          result ->
              result.run().detail().contains("Index -1 out of bounds")
                  && !result.run().calledNeighbours()
                  && crashesOften,
          "it makes its own neighbours and asks an array for index -1");
    }
  }
}
