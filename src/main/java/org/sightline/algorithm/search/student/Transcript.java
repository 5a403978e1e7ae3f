package org.sightline.algorithm.search.student;

import java.util.List;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.api.Cell;

/**
 * What one call of a student's pathfinder did.
 *
 * @param calls the first of its calls to the grid, and of its lines of output
 * @param expansions how many it made in all
 * @param path what it returned, if it returned a list of cells
 * @param detail what went wrong or, if it returned Python's None, "None"
 * @param line of the source at which it went wrong, if that is known
 * @param effort the share of its allowance of work that it used
 * @param remarks those that are new since the program began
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
    /** By the clock, which no mark may rest on. */
    OUT_OF_TIME
  }

  public enum Kind {
    NEIGHBOURS,
    COST,
    IS_OPEN,
    PRINT
  }

  /**
   * Its line is unknown unless lines were asked for. Only a cost has two cells, and only a print
   * has text.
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

  /** The cells that it expanded, in order. */
  public List<Cell> expanded(GridQuery query) {
    return List.copyOf(Expansions.in(this, query).values());
  }

  /** If not, it makes its own neighbours. */
  public boolean calledNeighbours() {
    return calls.stream().anyMatch(call -> call.kind() == Kind.NEIGHBOURS);
  }

  /** Whether the program that ran it can run no more. */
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

  /** Of a program, such as "JVM", that has ended. */
  public static Transcript died(String program) {
    return cutShort(Outcome.EXITED, "brought down the " + program + " that ran it");
  }

  /** Of a program that has not answered in the time that it was given. */
  public static Transcript outOfTime() {
    return cutShort(Outcome.OUT_OF_TIME, "ran out of time on this machine");
  }
}
