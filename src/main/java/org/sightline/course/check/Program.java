package org.sightline.course.check;

import org.sightline.algorithm.search.student.Transcript;

/** A student's code, loaded where it can run. */
public interface Program {
  Transcript run(Request request);

  /**
   * Runs a search. If it is watched and has more lines than can be kept, it is run again to learn
   * how it ends.
   */
  default Transcript runToTheEnd(Request request) {
    Transcript run = run(request);
    return run.outcome() == Transcript.Outcome.OUT_OF_STEPS && !request.manner().isBrief()
        ? run(request.unwatched()).withStepsOf(run)
        : run;
  }

  /** Ends whatever the code has left running. The next search starts the code again. */
  default void stop() {}
}
