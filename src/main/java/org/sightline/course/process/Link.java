package org.sightline.course.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.time.StopWatch;

/**
 * A running child and what it has answered.
 *
 * @param <A> the type of an answer
 */
record Link<A>(Process process, BlockingQueue<A> answers, Path folder) {
  /** How long a child is given to end whatever the student's code has started. */
  private static final int TIDYING_MILLIS = 300;

  private static final int BETWEEN_LOOKS_MILLIS = 200;

  /** Waits for the next answer. Throws {@link IOException} once there will be none. */
  interface Answers<A> {
    A next() throws IOException;
  }

  /** Begins to read a child's output. */
  interface Reading<A> {
    Answers<A> of(InputStream in) throws IOException;
  }

  /** Starts a child and sends it the code. When the child ends, its last answer is {@code died}. */
  static <A> Link<A> start(Launch launch, Reading<A> reading, A died) {
    Link<A> link = null;
    try {
      // Each child has its own folder, so one student's files cannot change another's mark.
      Path folder = Files.createTempDirectory("sightline-run");
      folder.toFile().deleteOnExit();
      ProcessBuilder command = launch.command(folder).directory(folder.toFile());
      Process process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
      Link<A> started = new Link<>(process, new LinkedBlockingQueue<>(), folder);
      link = started;
      Thread reader = new Thread(() -> started.read(reading, died), "Student's answers");
      reader.setDaemon(true);
      reader.start();
      launch.sendCode(started.process().getOutputStream());
      return started;
    } catch (IOException e) {
      Optional.ofNullable(link).ifPresent(Link::stop);
      throw new UncheckedIOException(
          "A " + launch.name + " for the student's code cannot be started", e);
    }
  }

  /** Reads a child that answers in lines. The first line only says that the child is ready. */
  static Answers<String> linesIn(InputStream in) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    lines.readLine();
    return () -> Optional.ofNullable(lines.readLine()).orElseThrow(EOFException::new);
  }

  static void writeLine(String line, OutputStream out) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
    out.flush();
  }

  private void read(Reading<A> reading, A died) {
    try (InputStream in = new BufferedInputStream(process.getInputStream())) {
      Answers<A> source = reading.of(in);
      while (true) {
        answers.add(source.next());
      }
    } catch (IOException | RuntimeException endedOrGarbled) {
      answers.add(died);
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  /** Waits for the next answer, and returns nothing if the time runs out first. */
  Optional<A> await(Terms terms) throws InterruptedException {
    StopWatch waited = StopWatch.createStarted();
    Duration usedBefore = null;
    while (!terms.isOver() && waited.getDuration().compareTo(terms.longestWait()) < 0) {
      A answer = answers.poll(BETWEEN_LOOKS_MILLIS, TimeUnit.MILLISECONDS);
      if (answer != null) {
        return Optional.of(answer);
      }
      Duration used = process.info().totalCpuDuration().orElse(Duration.ZERO);
      usedBefore = usedBefore == null ? used : usedBefore;
      if (used.minus(usedBefore).compareTo(terms.forAnAnswer()) > 0) {
        break;
      }
    }
    return Optional.empty();
  }

  void stop() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroy();
    process
        .onExit()
        .completeOnTimeout(process, TIDYING_MILLIS, TimeUnit.MILLISECONDS)
        .join()
        .destroyForcibly();
    FileUtils.deleteQuietly(folder.toFile());
  }
}
