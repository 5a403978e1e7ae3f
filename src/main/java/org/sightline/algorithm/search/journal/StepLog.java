package org.sightline.algorithm.search.journal;

import java.util.OptionalInt;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.trace.IntLog;
import org.sightline.trace.Line;
import org.sightline.trace.Sorted;

/** A search's steps at four bytes each, shared by its sides if it has two. */
public final class StepLog {
  /**
   * After this many steps only expansions are kept, to bound the memory. A flood of 1024 × 1024
   * cells takes about a third as many.
   */
  public static final int MOST_IN_DETAIL = 1 << 25;

  private static final int LINE_MASK = 0x3F;

  /** Each step's side, line id and node, from the highest bits to the lowest. */
  private final IntLog steps = new IntLog();

  private final int mostInDetail;
  private final IntLog meetings = new IntLog();
  private final IntLog expansions = new IntLog();
  private final IntLog openAfterExpansions = new IntLog();
  private final int[] openBySide = new int[2];

  public StepLog() {
    this(MOST_IN_DETAIL);
  }

  public StepLog(int mostInDetail) {
    this.mostInDetail = mostInDetail;
  }

  void add(int side, Line line, int node) {
    if (steps.size() < mostInDetail || line.depth() == 0) {
      keep(side, line, node);
    }
  }

  /** Later steps refer back to a meeting, so it is always kept. */
  void addMeeting(int side, Line line, int node) {
    meetings.add(steps.size());
    keep(side, line, node);
  }

  private void keep(int side, Line line, int node) {
    steps.add(side << 31 | line.id() << Graph.NODE_BITS | node);
  }

  /** Notes that the step which is added next is an expansion. */
  void expanding(int side, int stillOpen) {
    openBySide[side] = stillOpen;
    expansions.add(steps.size());
    openAfterExpansions.add(openBySide[0] + openBySide[1]);
  }

  public int size() {
    return steps.size();
  }

  /** Whether every neighbour has its step. */
  public boolean isWhole() {
    return size() <= mostInDetail;
  }

  /** Returns 1 for a step of the backward search, and otherwise 0. */
  public int sideAt(int step) {
    return steps.get(step) >>> 31;
  }

  /** The id of the step's line. */
  public int lineAt(int step) {
    return steps.get(step) >>> Graph.NODE_BITS & LINE_MASK;
  }

  public int nodeAt(int step) {
    return steps.get(step) & Graph.NODE_MASK;
  }

  /** How many nodes have been expanded by the end of a step. */
  public int expandedBy(int step) {
    return Sorted.lastAtMost(expansions.size(), expansions::get, step) + 1;
  }

  public int stepOfExpansion(int expansion) {
    return expansions.get(expansion);
  }

  public int openAfterExpansion(int expansion) {
    return openAfterExpansions.get(expansion);
  }

  /** The last step, up to this one, at which two sides met more cheaply. */
  public OptionalInt meetingBy(int step) {
    int last = Sorted.lastAtMost(meetings.size(), meetings::get, step);
    return last < 0 ? OptionalInt.empty() : OptionalInt.of(meetings.get(last));
  }
}
