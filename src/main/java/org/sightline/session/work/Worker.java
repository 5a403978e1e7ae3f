package org.sightline.session.work;

import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Runs jobs in the background, one at a time and in the order asked. */
public interface Worker {
  /**
   * Queues a job. Unless it is cancelled, exactly one of {@code done} and {@code failed} is called,
   * later and on the user's thread.
   */
  <T> Job run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed);

  /** Runs work that has no result and should not fail. */
  default Job run(Runnable work) {
    return run(
        () -> {
          work.run();
          return true;
        },
        done -> {},
        Worker::unexpected);
  }

  /** Waits for the jobs that were asked for, as the program is about to end, and takes no more. */
  void finish();

  /** Throws a failure that nothing can be done about, so that it is not lost. */
  @SuppressWarnings("DoNotCallSuggester") // throwing is what it is called for
  static void unexpected(Throwable cause) {
    throw new IllegalStateException("Work in the background failed", cause);
  }
}
