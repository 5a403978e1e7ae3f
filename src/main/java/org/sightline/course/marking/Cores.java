package org.sightline.course.marking;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.sightline.course.process.Interrupts;
import org.sightline.world.format.BadInput;

/** Works through a list on every core. */
final class Cores {
  interface Finished<R> {
    /** Returns as much of the result as is to be kept. */
    R accept(int index, R result) throws IOException, BadInput;
  }

  interface InOrder<R> {
    void accept(R result) throws IOException, BadInput;
  }

  private Cores() {}

  /**
   * Returns the results in order. On the calling thread, {@code finished} is told of each result as
   * soon as it is ready, and {@code inOrder} once all earlier results are ready too.
   */
  static <T, R> List<R> map(
      List<T> items, Function<T, R> work, Finished<R> finished, InOrder<R> inOrder)
      throws IOException, BadInput {
    Interrupts.stopLongLoops();
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      CompletionService<Map.Entry<Integer, R>> running = new ExecutorCompletionService<>(pool);
      for (int i = 0; i < items.size(); i++) {
        int index = i;
        running.submit(() -> Map.entry(index, work.apply(items.get(index))));
      }
      Map<Integer, R> early = new HashMap<>();
      List<R> results = new ArrayList<>();
      while (results.size() < items.size()) {
        Map.Entry<Integer, R> done = running.take().get();
        early.put(done.getKey(), finished.accept(done.getKey(), done.getValue()));
        while (early.containsKey(results.size())) {
          R next = requireNonNull(early.remove(results.size()));
          results.add(next);
          inOrder.accept(next);
        }
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw new IllegalStateException("Marking failed", e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }
}
