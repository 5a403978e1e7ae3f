package org.sightline.course.check;

import org.sightline.algorithm.search.student.Transcript;

/** A student's code, loaded where it can run. */
public interface Program {
  Transcript run(Request request);

  /** Ends whatever the code has left running. The next search starts the code again. */
  default void stop() {}
}
