package org.sightline.search;

import org.sightline.trace.IntLog;
import org.sightline.trace.Line;

/** A search's steps at four bytes each, shared by its sides if it has two. */
final class StepLog {
  /** Past this many, only the steps that stepping over stops at are kept, to bound the memory. */
  static final int MOST_IN_DETAIL = 1 << 25;

  private static final int LINE_MASK = 0x3F;

  /** The side, above a line's id, above a cell's number. */
  private final IntLog steps = new IntLog();

  private final int mostInDetail;
  final IntLog milestones = new IntLog();

  /** For each cell taken: its step, and how many cells were then open. */
  final IntLog takes = new IntLog();

  final IntLog openAfterTakes = new IntLog();
  private final int[] openBySide = new int[2];

  StepLog(int mostInDetail) {
    this.mostInDetail = mostInDetail;
  }

  void add(int side, Line line, int cell) {
    if (steps.size() < mostInDetail || line.depth() == 0) {
      keep(side, line, cell);
    }
  }

  void keep(int side, Line line, int cell) {
    steps.add(side << 31 | line.id() << OpenList.CELL_BITS | cell);
  }

  /** Notes a take, which is the step that is added next. */
  void taken(int side, int stillOpen) {
    openBySide[side] = stillOpen;
    takes.add(steps.size());
    openAfterTakes.add(openBySide[0] + openBySide[1]);
  }

  int size() {
    return steps.size();
  }

  boolean isWhole() {
    return size() <= mostInDetail;
  }

  int sideAt(int step) {
    return steps.get(step) >>> 31;
  }

  int lineAt(int step) {
    return steps.get(step) >>> OpenList.CELL_BITS & LINE_MASK;
  }

  int cellAt(int step) {
    return steps.get(step) & OpenList.CELL_MASK;
  }
}
