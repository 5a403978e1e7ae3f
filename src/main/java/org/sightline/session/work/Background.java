package org.sightline.session.work;

/** The one way to run work away from the user's thread. The front end supplies it. */
public interface Background {
  Worker newWorker(String name);

  /** For work under way that has something to report: runs the action on the user's thread. */
  void report(Runnable action);

  /** How long work that can be cut into pieces should run between reports. */
  default long sliceNanos() {
    return 150_000_000;
  }
}
