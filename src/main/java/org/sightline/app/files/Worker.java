package org.sightline.app.files;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.sightline.app.shell.Background;

/** Threads that write files in the order asked. */
final class Worker {
  private static final int PATIENCE_SECONDS = 10;

  private Worker() {}

  /** One thread that ends when idle, and that ignores work which comes after {@link #finish}. */
  static ExecutorService named(String name) {
    return new ThreadPoolExecutor(
        0,
        1,
        PATIENCE_SECONDS,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        work -> Background.daemon(name, work),
        new ThreadPoolExecutor.DiscardPolicy());
  }

  /** Waits for what is queued, as the program is about to end. */
  static void finish(ExecutorService worker) {
    worker.shutdown();
    try {
      if (!worker.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        worker.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
