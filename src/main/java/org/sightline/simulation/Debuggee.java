package org.sightline.simulation;

import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.topic.graph.GraphInspector;
import org.sightline.topic.segments.LabInspector;
import org.sightline.world.Lab;
import org.sightline.world.Scenario;

/**
 * What the debugger steps through: a scenario's run, the searches of its graph, or the case in its
 * lab. For one thread.
 */
public interface Debuggee {
  static Debuggee of(Scenario scenario) {
    return of(scenario, StudentProgram.NONE);
  }

  /** Tanks that ask for the user's own code use this one. */
  static Debuggee of(Scenario scenario, StudentProgram code) {
    if (scenario.searchesGraph()) {
      return new GraphInspector(scenario);
    }
    Lab lab = scenario.lab();
    return lab == null
        ? new Inspector(scenario, new Timeline(scenario, code))
        : new LabInspector(scenario, lab);
  }

  /** The debuggee for an edited scenario, keeping what the edit has not outdated. */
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
