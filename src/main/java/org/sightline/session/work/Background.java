package org.sightline.session.work;

import java.util.function.Supplier;
import org.sightline.world.work.Progress;

/** The one way to run work away from the user's thread. The front end supplies it. */
public interface Background {
  Worker newWorker(String name);

  /** Runs an action on the user's thread, so that work under way can report its progress. */
  void report(Runnable action);

  /**
   * Does some work here and now, and tells a listener of the progress of its builds, and of no
   * others. This default is for a front end that runs one job at a time.
   */
  default <T> T following(Progress.Listener listener, Supplier<T> work) {
    Progress.Listener outer = Progress.reportTo(listener);
    try {
      return work.get();
    } finally {
      Progress.reportTo(outer);
    }
  }

  /** How long work that can be cut into pieces should run between reports. */
  default long sliceNanos() {
    return 150_000_000;
  }
}
