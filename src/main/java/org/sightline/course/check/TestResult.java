package org.sightline.course.check;

import java.util.List;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.ReferenceCosts;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.api.Cell;

/**
 * How one test case went.
 *
 * @param expanded the cells that the code expanded, in order
 */
public record TestResult(
    TestCase testCase, Trip trip, Transcript run, Judgement judgement, List<Cell> expanded) {
  TestResult(TestCase testCase, Trip trip, Transcript run, Judgement judgement) {
    this(testCase, trip, run, judgement, run.expanded(trip));
  }

  public boolean failed() {
    return judgement.flaw() != null;
  }

  /** Whether the search reached the limit on work, expansions, time or memory. */
  public boolean gaveOut() {
    return is(Judgement.Flaw.NEVER_ENDS) || run.outcome() == Transcript.Outcome.OUT_OF_MEMORY;
  }

  /** Whether the search expanded a cell from which one move leads to the goal. */
  public boolean cameBesideGoal() {
    return expanded.stream().anyMatch(cell -> trip.neighbours(cell).contains(testCase.goal()));
  }

  public boolean is(Judgement.Flaw flaw) {
    return judgement.flaw() == flaw;
  }

  /** Returns the costs that a faultless search would know after the same expansions. */
  public ReferenceCosts reference() {
    ReferenceCosts reference = new ReferenceCosts(trip);
    expanded.forEach(reference::expand);
    return reference;
  }
}
