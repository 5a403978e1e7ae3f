package org.sightline.course.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.trace.Listing;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;

/**
 * A student's behaviour in a child process. During a frame, a line from the child that begins with
 * {@code ?} is a question, and a line that begins with {@code !} is the child's reply. A child that
 * is about to end begins its reply with {@code #} instead.
 */
final class ChildBehaviour implements StudentBehaviour, AutoCloseable {
  private final Launch launch;
  private final Map<String, Listing> listings;
  private final AtomicInteger runs = new AtomicInteger();
  private volatile @Nullable Link<String> link;
  private volatile boolean closed;

  /** How many times a child has been started. Each new child has forgotten everything. */
  private int starts;

  ChildBehaviour(Launch launch, Map<String, Listing> listings) {
    this.launch = launch;
    this.listings = listings;
  }

  @Override
  public Map<String, Listing> listings() {
    return listings;
  }

  @Override
  public Run begin(Scenario scenario) {
    int run = runs.incrementAndGet();
    Map<Integer, Integer> startOfTank = new HashMap<>();
    return (tank, frame, pose, senses) -> {
      synchronized (this) {
        if (closed) {
          return "";
        }
        Link<String> open = running();
        return startOfTank.computeIfAbsent(tank, first -> starts) == starts
            ? exchange(open, run + "\t" + tank + "\t" + pose, senses)
            : TankCall.fault(
                    TankCall.Kind.CRASH,
                    "lost its memory, as it had to be ended in another tank or run")
                .written();
      }
    };
  }

  private Link<String> running() {
    Link<String> open = link;
    if (open == null) {
      String died = "#" + TankCall.died(launch.name);
      open = Link.start(launch, Link::linesIn, died);
      link = open;
      starts++;
    }
    return open;
  }

  private String exchange(Link<String> open, String request, UnaryOperator<String> senses) {
    String line = ask(open, request);
    while (line.startsWith("?")) {
      line = ask(open, senses.apply(line.substring(1)));
    }
    List<TankCall> calls = TankCall.allIn(StringUtils.substring(line, 1));
    if (!line.startsWith("!")) {
      stop();
    }
    List<String> named = new ArrayList<>();
    for (TankCall call : calls) {
      SourceLine at = new SourceLine(launch.fileOf(call.line().file()), call.line().number());
      named.add(
          new TankCall(call.kind(), at, Wording.visible(call.text()), call.numbers()).written());
    }
    return String.join(TankCall.BETWEEN, named);
  }

  /**
   * Sends a line and waits for the answer, even if interrupted. To end the child would lose what
   * the student's code remembers.
   */
  private String ask(Link<String> open, String line) {
    String answer = null;
    boolean interrupted = Thread.interrupted();
    try {
      Link.writeLine(line, open.process().getOutputStream());
    } catch (IOException ended) {
      // The child has ended, and its last answer says so.
    }
    while (answer == null) {
      try {
        answer = open.await(launch.terms).orElseGet(() -> "#" + TankCall.outOfTime());
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return answer;
  }

  private void stop() {
    Link<String> open = link;
    link = null;
    Optional.ofNullable(open).ifPresent(Link::stop);
  }

  @Override
  public void close() {
    closed = true;
    stop();
  }
}
