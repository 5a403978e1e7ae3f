package org.sightline.simulation;

import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.world.Scenario;

/**
 * What the debugger steps through: a scenario's run, the searches of its graph, or the case in its
 * lab. For one thread.
 */
public interface Debuggee {

  /** Returns the debuggee of an edited scenario on the same board, keeping what is not outdated. */
  Debuggee after(Scenario edited, StudentProgram code);

  /** The moment at a position, or the nearest that exists, watching this lane or else the first. */
  Moment at(Position position, @Nullable String lane);

  /** One lane's steps in a frame or, if the run ends before that, in its last. */
  FrameRecord frameRecord(int frame, @Nullable String lane);

  Overview overview();

  /** Whether there are frames still to be run for someone who is looking at this one. */
  default boolean hasMore(int frame) {
    return false;
  }

  /** Runs one more frame. */
  default void grow() {}
}
