package org.sightline.window.shell;

import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.sightline.course.process.Interrupts;
import org.sightline.session.work.Background;
import org.sightline.session.work.Job;
import org.sightline.session.work.Worker;
import org.sightline.world.work.Progress;

/** Gives each worker a thread, which ends when idle and never keeps the program alive. */
public final class ThreadBackground implements Background {
  private static final int PATIENCE_SECONDS = 10;

  /** Who follows the builds of each thread, so that a window shows only its own. */
  private static final ThreadLocal<Progress.Listener> FOLLOWER =
      ThreadLocal.withInitial(() -> Progress.Listener.NONE);

  private final Executor usersThread;

  public ThreadBackground(Executor usersThread) {
    Interrupts.stopLongLoops();
    Progress.reportTo((work, share) -> FOLLOWER.get().reached(work, share));
    this.usersThread = usersThread;
  }

  @Override
  public Worker newWorker(String name) {
    return new ThreadWorker(name);
  }

  @Override
  public void report(Runnable action) {
    usersThread.execute(action);
  }

  @Override
  public <T> T following(Progress.Listener listener, Supplier<T> work) {
    FOLLOWER.set(listener);
    try {
      return work.get();
    } finally {
      FOLLOWER.remove();
    }
  }

  private final class ThreadWorker implements Worker {
    private final ExecutorService executor;

    ThreadWorker(String name) {
      executor =
          new ThreadPoolExecutor(
              0,
              1,
              PATIENCE_SECONDS,
              TimeUnit.SECONDS,
              new LinkedBlockingQueue<>(),
              work -> {
                Thread thread = new Thread(work, name);
                thread.setDaemon(true);
                return thread;
              },
              new ThreadPoolExecutor.DiscardPolicy());
    }

    @Override
    public <T> Job run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
      Call<T> call = new Call<>(work, done, failed);
      Future<?> running = executor.submit(call);
      return () -> {
        call.cancelled = true;
        running.cancel(true);
      };
    }

    @Override
    public void finish() {
      executor.shutdown();
      try {
        if (!executor.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
          executor.shutdownNow();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private final class Call<T> implements Runnable {
    private final Callable<T> work;
    private final Consumer<T> done;
    private final Consumer<Throwable> failed;

    /**
     * Only the user's thread touches this flag, so a result that is on its way can still be
     * stopped.
     */
    private boolean cancelled;

    Call(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
      this.work = work;
      this.done = done;
      this.failed = failed;
    }

    @Override
    public void run() {
      T result;
      try {
        result = work.call();
      } catch (Exception | Error cause) {
        report(() -> fail(cause));
        return;
      }
      report(
          () -> {
            if (!cancelled) {
              done.accept(result);
            }
          });
    }

    private void fail(Throwable cause) {
      if (!cancelled) {
        failed.accept(cause);
      } else if (isBug(cause)) {
        Worker.unexpected(cause);
      }
    }
  }

  /**
   * Returns whether a failure should be reported. An interrupt ends a loop, a wait or a read with
   * an exception, which is no bug.
   */
  private static boolean isBug(Throwable cause) {
    return (cause instanceof RuntimeException || cause instanceof Error)
        && !(cause instanceof CancellationException || cause instanceof UncheckedIOException);
  }
}
