package org.sightline.course.process;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.Program;
import org.sightline.course.check.Request;

/** A student's pathfinder in a child process, which is started again whenever the code ends it. */
final class Child implements Program, AutoCloseable {
  private final Launch launch;
  private volatile @Nullable Link<Transcript> link;

  Child(Launch launch) {
    this.launch = launch;
  }

  /** An interrupt ends the child, and this call with a {@link CancellationException}. */
  @Override
  public synchronized Transcript run(Request request) {
    if (launch.terms.isOver()) {
      return Transcript.outOfTime();
    }
    Link<Transcript> open = link;
    if (open == null || !open.process().isAlive()) {
      open = Link.start(launch, launch::transcriptsIn, Transcript.died(launch.name));
      link = open;
    }

    Transcript answer;
    try {
      launch.send(request, open.process().getOutputStream());
      answer = open.await(launch.terms).orElseGet(Transcript::outOfTime);
    } catch (IOException e) {
      answer = Transcript.died(launch.name);
    } catch (InterruptedException e) {
      stop();
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }

    // A thread left running in a watched search would spin for as long as the window is open.
    boolean wasCutShort =
        request.manner().isBrief() && answer.outcome() == Transcript.Outcome.OUT_OF_WORK;
    if ((answer.wasFatal() && !wasCutShort) || (request.watched() && answer.leftThread())) {
      stop();
    }
    return answer;
  }

  @Override
  public void stop() {
    Link<Transcript> open = link;
    link = null;
    Optional.ofNullable(open).ifPresent(Link::stop);
  }

  @Override
  public void close() {
    stop();
  }
}
