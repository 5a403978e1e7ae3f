package org.sightline.course.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.Program;
import org.sightline.course.check.Request;

/** A program that runs one student's code, started again whenever that code ends it. */
abstract class Child implements Program, Link.Launch, AutoCloseable {

  private final String name;
  private final Terms terms;
  private volatile @Nullable Link<Transcript> link;

  /** Messages call it by this name, as in "the JVM". */
  Child(String name, Terms terms) {
    this.terms = terms;
    this.name = name;
  }

  abstract void send(Request request, OutputStream out) throws IOException;

  abstract Link.Answers<Transcript> answersIn(InputStream in) throws IOException;

  /** An interrupt ends the child, and this call with a {@link CancellationException}. */
  @Override
  public synchronized Transcript run(Request request) {
    if (terms.isOver()) {
      return Transcript.outOfTime();
    }
    Link<Transcript> open =
        Optional.ofNullable(link).filter(last -> last.process().isAlive()).orElseGet(this::start);

    Transcript answer;
    try {
      send(request, open.process().getOutputStream());
      answer = open.await(terms).orElseGet(Transcript::outOfTime);
    } catch (IOException e) {
      answer = died();
    } catch (InterruptedException e) {
      stop();
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }

    // A thread left running in a watched search would spin for as long as the window is open.
    if (answer.wasFatal() || (request.watched() && answer.leftThread())) {
      stop();
    }
    return answer;
  }

  private Transcript died() {
    return Transcript.died(name);
  }

  private Link<Transcript> start() {
    Link<Transcript> started = Link.start(this, this::answersIn, died());
    link = started;
    return started;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Terms terms() {
    return terms;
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
