package org.sightline.session.work;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Background work that the user waits for: it shows its progress, and can be cancelled. */
public final class Tasks {

  /** Work that says what share of it is done. */
  public interface Measured<T> {
    T call(DoubleConsumer progress) throws Exception;
  }

  private final Background background;
  private final Notices notices;

  public Tasks(Background background, Notices notices) {
    this.background = background;
    this.notices = notices;
  }

  /** Calls {@code done} or {@code failed} on the user's thread, and neither if cancelled. */
  public <T> void run(String what, Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    run(what, progress -> work.call(), done, failed);
  }

  public <T> void run(String what, Measured<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    run(background.newWorker(what), what, work, done, failed);
  }

  /** Runs the work on a given worker, after whatever that worker has still to do. */
  public <T> void run(
      Worker worker, String what, Measured<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    Task task = new Task(what);
    task.job =
        worker.run(
            () -> work.call(share -> task.relay.reached(what, share)),
            result -> {
              task.progress.end();
              done.accept(result);
            },
            cause -> {
              task.progress.end();
              failed.accept(cause);
            });
  }

  private final class Task {
    private final Notices.Progress progress;
    private Job job = Job.NONE;
    private final Relay relay;

    Task(String what) {
      progress = notices.begin(what, this::cancel);
      relay = new Relay(background, (work, share) -> progress.update(share));
    }

    private void cancel() {
      job.cancel();
      progress.end();
    }
  }
}
