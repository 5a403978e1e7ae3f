package org.sightline.course.check;

import org.sightline.algorithm.search.student.Transcript;

/** A student's code, loaded where it can run. */
public interface Program {
  Transcript run(Request request);

  /** Ends whatever it has left running. It starts again when it is next asked to search. */
  default void stop() {}
}
