package org.sightline.algorithm.search.student;

import java.util.List;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.api.Cell;

/**
 * What one call of a student's pathfinder did.
 *
 * @param calls the pathfinder's calls to the grid and its printed lines, up to a limit
 * @param expansions how many cells the pathfinder expanded, including those beyond that limit
 * @param path the returned cells, if the pathfinder returned a list of cells
 * @param detail what went wrong, or "None" if the pathfinder returned Python's None
 * @param line the line of source at which the pathfinder went wrong, if that is known
 * @param effort the share of the allowed work that the pathfinder used
 * @param remarks the remarks that the process has not reported before
 */
public record Transcript(
    List<Call> calls,
    long expansions,
    Outcome outcome,
    List<Cell> path,
    String detail,
    SourceLine line,
    boolean leftThread,
    double effort,
    List<Remark> remarks) {

  public enum Outcome {
    RETURNED,
    RETURNED_NO_PATH,
    THREW,
    EXITED,
    OUT_OF_MEMORY,
    OUT_OF_CALLS,
    OUT_OF_WORK,
    /** The clock stopped the search. That depends on the machine, so no mark may rest on it. */
    OUT_OF_TIME
  }

  public enum Kind {
    NEIGHBOURS,
    COST,
    IS_OPEN,
    PRINT
  }

  /**
   * One call to the grid, or one printed line. The source line is known only in a watched search.
   * Only a {@code COST} has two cells, and only a {@code PRINT} has text.
   */
  public record Call(Kind kind, SourceLine line, Cell from, Cell to, String text) {}

  private static Transcript cutShort(Outcome outcome, String detail) {
    return new Transcript(
        List.of(),
        0,
        outcome,
        List.of(),
        detail,
        SourceLine.UNKNOWN,
        false,
        0,
        List.of(new Remark(Remark.Kind.CUT_SHORT, SourceLine.UNKNOWN, detail)));
  }

  /** Returns the cells that the pathfinder expanded, in order. */
  public List<Cell> expanded(GridQuery query) {
    return List.copyOf(Expansions.in(this, query).values());
  }

  /** Whether the pathfinder asked the grid for neighbours, instead of making its own. */
  public boolean calledNeighbours() {
    return calls.stream().anyMatch(call -> call.kind() == Kind.NEIGHBOURS);
  }

  /** Whether the process that ran the pathfinder can run no more searches. */
  public boolean wasFatal() {
    return outcome == Outcome.EXITED
        || outcome == Outcome.OUT_OF_MEMORY
        || outcome == Outcome.OUT_OF_WORK
        || outcome == Outcome.OUT_OF_TIME;
  }

  public boolean overflowedStack() {
    return outcome == Outcome.THREW
        && (detail.startsWith("threw StackOverflowError")
            || detail.startsWith("raised RecursionError"));
  }

  /** Returns the transcript that stands in when the process, such as the "JVM", has ended. */
  public static Transcript died(String program) {
    return cutShort(Outcome.EXITED, "brought down the " + program + " that ran it");
  }

  /** Returns the transcript that stands in when the process has not answered in time. */
  public static Transcript outOfTime() {
    return cutShort(Outcome.OUT_OF_TIME, "ran out of time on this machine");
  }
}
