package org.sightline.process;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.time.StopWatch;
import org.jspecify.annotations.Nullable;
import org.sightline.check.Program;
import org.sightline.check.Request;
import org.sightline.process.child.Runner;
import org.sightline.search.student.Transcript;

/**
 * A program that runs one student's code, started again whenever that code ends it. It guards
 * against accidents, and is no sandbox.
 */
abstract class Child implements Program, AutoCloseable {
  /** For starting it and passing the answer back, on a slow machine. */
  private static final int SLACK_SECONDS = 20;

  /** In which it may end what the student's code has started. */
  private static final int TIDYING_MILLIS = 300;

  /** Waits for the next transcript. Throws {@link IOException} once there will be none. */
  interface Answers {
    Transcript next() throws IOException;
  }

  private record Link(Process process, BlockingQueue<Transcript> answers, Path folder) {}

  private final String name;
  private volatile @Nullable Link link;

  /** Messages call it by this name, as in "the JVM". */
  Child(String name) {
    this.name = name;
  }

  /** How to start it, in a folder that is its own. */
  abstract ProcessBuilder command(Path folder) throws IOException;

  abstract void sendCode(OutputStream out) throws IOException;

  abstract void send(Request request, OutputStream out) throws IOException;

  abstract Answers answersIn(InputStream in) throws IOException;

  /** An interrupt ends the child, and this call with a {@link CancellationException}. */
  @Override
  public synchronized Transcript run(Request request) {
    Link open =
        Optional.ofNullable(link).filter(last -> last.process().isAlive()).orElseGet(this::start);
    Duration byTheClock = Duration.ofSeconds((long) Runner.BY_THE_CLOCK * request.mostSeconds());
    StopWatch watch = StopWatch.createStarted();
    Transcript answer;
    try {
      send(request, open.process().getOutputStream());
      answer = open.answers().poll(byTheClock.toSeconds() + SLACK_SECONDS, TimeUnit.SECONDS);
    } catch (IOException e) {
      answer = died();
    } catch (InterruptedException e) {
      stop();
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    if (answer == null
        || (answer.equals(died()) && watch.getDuration().compareTo(byTheClock) > 0)) {
      answer =
          Transcript.failed(
              Transcript.Outcome.OUT_OF_TIME, "left its " + name + " unable to answer");
    }
    // A thread left running in a watched search would spin for as long as the window is open.
    if (answer.wasFatal() || (request.watched() && answer.leftThread())) {
      stop();
    }
    return answer;
  }

  private Transcript died() {
    return Transcript.failed(
        Transcript.Outcome.EXITED, "brought down the " + name + " that ran it");
  }

  private Link start() {
    try {
      // A folder of its own, so that one student's files cannot change another's mark.
      Path folder = Files.createTempDirectory("sightline-run");
      folder.toFile().deleteOnExit();
      Link started =
          new Link(
              command(folder)
                  .directory(folder.toFile())
                  .redirectError(ProcessBuilder.Redirect.DISCARD)
                  .start(),
              new LinkedBlockingQueue<>(),
              folder);
      link = started;
      Thread reader = new Thread(() -> read(started), "Student's answers");
      reader.setDaemon(true);
      reader.start();
      sendCode(started.process().getOutputStream());
      return started;
    } catch (IOException e) {
      stop();
      throw new UncheckedIOException("A " + name + " for the student's code cannot be started", e);
    }
  }

  private void read(Link from) {
    try (InputStream in = new BufferedInputStream(from.process().getInputStream())) {
      Answers answers = answersIn(in);
      while (true) {
        from.answers().add(answers.next());
      }
    } catch (IOException | IllegalArgumentException ended) {
      from.answers().add(died());
      FileUtils.deleteQuietly(from.folder().toFile());
    }
  }

  @Override
  public void stop() {
    Link open = link;
    link = null;
    if (open != null) {
      open.process().descendants().forEach(ProcessHandle::destroyForcibly);
      open.process().destroy();
      open.process()
          .onExit()
          .completeOnTimeout(open.process(), TIDYING_MILLIS, TimeUnit.MILLISECONDS)
          .join()
          .destroyForcibly();
      FileUtils.deleteQuietly(open.folder().toFile());
    }
  }

  @Override
  public void close() {
    stop();
  }
}
