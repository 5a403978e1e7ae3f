package org.sightline.session.work;

/** The one way to run work away from the user's thread. The front end supplies it. */
public interface Background {
  Worker newWorker(String name);

  /** Runs an action on the user's thread, so that work under way can report its progress. */
  void report(Runnable action);

  /** How long work that can be cut into pieces should run between reports. */
  default long sliceNanos() {
    return 150_000_000;
  }
}
