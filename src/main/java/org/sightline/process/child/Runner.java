package org.sightline.process.child;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.sightline.check.Request;
import org.sightline.search.student.Transcript;

/**
 * The child JVM: reads requests and writes transcripts. It halts when its input closes, so it never
 * outlives Sightline.
 */
public final class Runner {
  public static final int MEGABYTES = 256;

  /**
   * Code that sleeps or waits uses no processor, so it is given this many times its limit by the
   * clock.
   */
  public static final int BY_THE_CLOCK = 4;

  private static final long STACK_BYTES = 16 << 20;

  /** Given back when memory runs out, to leave room for saying so. */
  private static final AtomicReference<byte[]> RESERVE = new AtomicReference<>(new byte[8 << 20]);

  private final DataOutputStream out;
  private final BlockingQueue<Request> inbox = new LinkedBlockingQueue<>();
  private final AtomicReference<Thread> student = new AtomicReference<>(Thread.currentThread());
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          work -> student.updateAndGet(none -> new Thread(null, work, "student", STACK_BYTES)));
  private volatile @Nullable Attempt attempt;

  private Runner(DataOutputStream out) {
    this.out = out;
  }

  public static void main(String[] args) {
    try {
      Runner runner = new Runner(new DataOutputStream(new BufferedOutputStream(System.out)));
      DataInputStream requests = new DataInputStream(System.in);
      Classes classes = Protocol.classes(requests);
      System.setIn(InputStream.nullInputStream());
      new Thread(() -> runner.listen(requests)).start();
      Runtime.getRuntime().addShutdownHook(new Thread(runner::exited));
      runner.serve(classes);
    } catch (IOException | InterruptedException | ExecutionException ignored) {
      // Sightline sees the output end, and reports that.
    } finally {
      halt();
    }
  }

  static void releaseReserve() {
    RESERVE.set(new byte[0]);
  }

  static void halt() {
    try {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private void listen(DataInputStream requests) {
    try {
      while (true) {
        inbox.add(Protocol.request(requests));
      }
    } catch (IOException ignored) {
      // Sightline has finished with this child, or has died.
    } finally {
      halt();
    }
  }

  private void serve(Classes classes) throws IOException, InterruptedException, ExecutionException {

    ClassLoader loader = classes.loader();
    while (true) {
      Request request = inbox.take();
      loader = request.reload() ? classes.loader() : loader;
      Attempt current = new Attempt(request, loader, classes.main());
      attempt = current;
      send(await(current, worker.submit(current), request.mostSeconds()));
    }
  }

  private Transcript await(Attempt current, Future<Transcript> running, int seconds)
      throws InterruptedException, ExecutionException {
    long began = System.nanoTime();
    long limit = TimeUnit.SECONDS.toNanos(seconds);
    long usedBefore = -1;
    while (true) {
      try {
        return running.get(100, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        Thread thread = requireNonNull(student.get());
        long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
        usedBefore = usedBefore < 0 ? used : usedBefore;
        if (used - usedBefore > limit || System.nanoTime() - began > BY_THE_CLOCK * limit) {
          return current.stopped(
              Transcript.Outcome.OUT_OF_TIME,
              "was still running after " + seconds + " seconds",
              thread.getStackTrace());
        }
      } catch (OutOfMemoryError filledByTheStudent) {
        // The student's thread is about to fail in the same way, and will say so.
        releaseReserve();
      }
    }
  }

  private void exited() {
    Attempt current = attempt;
    try {
      if (current != null) {
        send(
            current.stopped(
                Transcript.Outcome.EXITED,
                "called System.exit",
                requireNonNull(student.get()).getStackTrace()));
      }
    } catch (IOException ignored) {
      // No one is left to tell.
    } finally {
      halt();
    }
  }

  private synchronized void send(Transcript transcript) throws IOException {
    Protocol.write(out, transcript);
  }
}
