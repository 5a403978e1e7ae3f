package org.sightline.course.check;

import java.util.List;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.ReferenceCosts;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.api.Cell;

/**
 * How one test case went.
 *
 * @param expanded the cells that the code expanded, in order
 */
public record TestResult(
    TestCase testCase, GridQuery query, Transcript run, Judgement judgement, List<Cell> expanded) {
  TestResult(TestCase testCase, GridQuery query, Transcript run, Judgement judgement) {
    this(testCase, query, run, judgement, run.expanded(query));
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
    return expanded.stream().anyMatch(cell -> query.neighbours(cell).contains(testCase.goal()));
  }

  public boolean is(Judgement.Flaw flaw) {
    return judgement.flaw() == flaw;
  }

  /** Returns the costs that a faultless search would know after the same expansions. */
  public ReferenceCosts reference() {
    ReferenceCosts reference = new ReferenceCosts(query);
    expanded.forEach(reference::expand);
    return reference;
  }
}
