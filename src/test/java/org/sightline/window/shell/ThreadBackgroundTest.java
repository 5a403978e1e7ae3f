package org.sightline.window.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.sightline.session.work.Job;
import org.sightline.session.work.Worker;
import org.sightline.world.Cancellation;

class ThreadBackgroundTest {
  private final BlockingQueue<Runnable> usersThread = new LinkedBlockingQueue<>();
  private final Worker worker = new ThreadBackground(usersThread::add).newWorker("Test");
  private final List<Object> heard = new ArrayList<>();

  @Test
  void jobsAnswerInOrderAndNoFailureIsLost() {
    Exception checked = new IOException();
    Error error = new StackOverflowError();
    worker.run(() -> 1, heard::add, heard::add);
    worker.run(
        () -> {
          throw checked;
        },
        heard::add,
        heard::add);
    worker.run(
        () -> {
          throw error;
        },
        heard::add,
        heard::add);
    worker.finish();
    assertThat(heard).isEmpty();
    usersThread.forEach(Runnable::run);
    assertThat(heard).containsExactly(1, checked, error);
  }

  @Test
  void aResultThatIsOnItsWayCanStillBeCancelled() {
    Job job = worker.run(() -> 1, heard::add, heard::add);
    worker.finish();
    job.cancel();
    usersThread.forEach(Runnable::run);
    assertThat(heard).isEmpty();
  }

  @Test
  void aBugInACancelledJobIsStillThrown() {
    RuntimeException bug = new ArithmeticException();
    Job job =
        worker.run(
            () -> {
              throw bug;
            },
            heard::add,
            heard::add);
    worker.finish();
    job.cancel();
    assertThatThrownBy(usersThread.remove()::run).cause().isSameAs(bug);
  }

  @Test
  void cancellingStopsALongLoopAndFreesTheWorker() throws InterruptedException {
    CountDownLatch begun = new CountDownLatch(1);
    Job endless =
        worker.run(
            () -> {
              begun.countDown();
              while (true) {
                Cancellation.check();
              }
            });
    begun.await();
    endless.cancel();
    worker.run(() -> "next", heard::add, heard::add);
    worker.finish();
    usersThread.forEach(Runnable::run);
    assertThat(heard).containsExactly("next");
  }
}
