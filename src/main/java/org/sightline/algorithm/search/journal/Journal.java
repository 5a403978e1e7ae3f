package org.sightline.algorithm.search.journal;

import org.sightline.trace.Line;

/**
 * Records each row that a search runs and each number that it writes. With {@link #OFF}, nothing is
 * recorded. A bidirectional search has a journal for each side, and the two share their steps.
 */
public final class Journal {
  public static final Journal OFF = new Journal(false, new StepLog(), 0, 0);

  private final boolean on;
  private final StepLog steps;
  private final int side;
  private final ChangeLog changes;
  private final Snapshots snapshots = new Snapshots();

  private Journal(boolean on, StepLog steps, int side, int nodes) {
    this.on = on;
    this.steps = steps;
    this.side = side;
    changes = new ChangeLog(nodes);
  }

  /** Returns a journal for the forward side (0) or the backward side (1) of a search. */
  public static Journal on(StepLog steps, int side, int nodes) {
    return new Journal(true, steps, side, nodes);
  }

  /** Notes that a row has just run, and the node that it was about. */
  public void step(Line line, int node) {
    if (on) {
      steps.add(side, line, node);
      changes.endChange();
    }
  }

  /** Notes a step at which the two sides meet more cheaply than before. */
  public void meeting(Line line, int node) {
    if (on) {
      steps.addMeeting(side, line, node);
      changes.endChange();
    }
  }

  /** Notes a node's new value, as part of the step that is noted next. */
  public void write(int node, Field field, long value) {
    if (on) {
      changes.write(steps.size(), node, field, value);
    }
  }

  /** Notes what has become of a node, as part of the step that is noted next. */
  public void mark(int node, Change change) {
    if (on) {
      changes.mark(steps.size(), node, change);
    }
  }

  /** Notes that the next step expands a node that has just left this list. */
  public void expanding(Snapshots.Source list) {
    if (on) {
      steps.expanding(side, list.size());
      snapshots.takeIfDue(steps.size(), list);
    }
  }

  public ChangeLog changes() {
    return changes;
  }

  public Snapshots snapshots() {
    return snapshots;
  }
}
