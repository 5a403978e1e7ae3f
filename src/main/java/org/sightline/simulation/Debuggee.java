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

  /**
   * Returns the moment at a position, or the nearest that exists. It watches this lane, or else the
   * first lane.
   */
  Moment at(Position position, @Nullable String lane);

  /** Returns one lane's steps in a frame, or in the last frame if the run ends before that. */
  FrameRecord frameRecord(int frame, @Nullable String lane);

  Overview overview();

  /** Whether more work should be done while the user is looking at this frame. */
  default boolean hasMore(int frame) {
    return false;
  }

  /**
   * Does a little of the work that {@link #hasMore} asks for: it runs a frame, or examines an
   * agent.
   */
  default void grow(int frame) {}

  /** Returns the overview with every finding of the frames that have been run. */
  default Overview examined() {
    return overview();
  }
}
