package org.sightline.algorithm.search.student;

import java.util.List;
import java.util.stream.Stream;
import org.sightline.algorithm.search.variables.LineLog;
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
 * @param dump what the process wrote down for Sightline to make sense of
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
    List<Remark> remarks,
    Dump dump) {

  public enum Outcome {
    RETURNED,
    RETURNED_NO_PATH,
    /** The pathfinder gives only the cost of its path, which is in the detail. */
    RETURNED_COST,
    THREW,
    EXITED,
    OUT_OF_MEMORY,
    OUT_OF_CALLS,
    OUT_OF_WORK,
    /** A watched search was stopped when no more of its lines could be kept. */
    OUT_OF_STEPS,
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
   *
   * @param after how many of the watched lines had run by then
   */
  public record Call(Kind kind, SourceLine line, Cell from, Cell to, String text, int after) {}

  /**
   * Texts that are empty unless they were asked for. The first two are read by {@link LineLog}.
   *
   * @param lines the lines that a watched search ran, and their changes
   * @param answer what a function of its own shape returned
   * @param printed the end of what such a function printed
   */
  public record Dump(String lines, String answer, String printed) {
    public static final Dump NONE = new Dump("", "", "");
  }

  /** Returns this transcript with the answer that Sightline has read from it. */
  public Transcript ending(Outcome read, List<Cell> cells, String words) {
    return new Transcript(
        calls,
        expansions,
        read,
        cells,
        words,
        read == outcome ? line : SourceLine.UNKNOWN,
        leftThread,
        effort,
        remarks,
        new Dump(dump.lines(), "", ""));
  }

  /** Returns this transcript with the steps of a watched run of the same search. */
  public Transcript withStepsOf(Transcript watched) {
    return new Transcript(
        watched.calls,
        expansions,
        outcome,
        path,
        detail,
        line,
        leftThread,
        effort,
        Stream.concat(watched.remarks.stream(), remarks.stream()).toList(),
        new Dump(watched.dump.lines(), dump.answer(), dump.printed()));
  }

  /** Returns the transcript of a search that ended before it made any call. */
  public static Transcript of(Outcome outcome, String detail) {
    return withoutCalls(outcome, detail, List.of());
  }

  private static Transcript cutShort(Outcome outcome, String detail) {
    return withoutCalls(
        outcome, detail, List.of(new Remark(Remark.Kind.CUT_SHORT, SourceLine.UNKNOWN, detail)));
  }

  private static Transcript withoutCalls(Outcome outcome, String detail, List<Remark> remarks) {
    return new Transcript(
        List.of(), 0, outcome, List.of(), detail, SourceLine.UNKNOWN, false, 0, remarks, Dump.NONE);
  }

  /** Returns the cells that the pathfinder expanded, in order. */
  public List<Cell> expanded(Trip trip) {
    return List.copyOf(Expansions.in(this, trip).values());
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
