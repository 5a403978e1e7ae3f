package org.sightline.course.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.time.StopWatch;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.course.check.Program;
import org.sightline.course.check.Request;
import org.sightline.course.check.Source;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.trace.Narration;
import org.sightline.world.Tiles;
import org.sightline.world.format.BadInput;

/**
 * A pathfinder in any language, which is started once for each map. The command is the user's own,
 * so it runs with the user's rights. Its work cannot be counted, so the clock stops it.
 */
public final class CommandProgram implements Program {
  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(5);
  private static final Duration LEAST_IF_BRIEF = Duration.ofMillis(300);

  /** A search may take this many times as long as the slowest that has ended. */
  private static final int TIMES_THE_SLOWEST = 10;

  /** What a shell exits with when it cannot find a command, or cannot run it. */
  private static final Set<Integer> NOT_RUN = Set.of(126, 127, 9009);

  private final String command;
  private final Fit fit;
  private volatile Duration slowest = Duration.ZERO;

  /** Finds the command's rules. Throws {@link BadInput} if it cannot be started. */
  public CommandProgram(String command, ChosenRules rules) throws BadInput {
    this.command = command;
    Transcript first =
        run(
            Request.of(
                TestCase.drawn("S.G", 4).trip(Axes.USUAL), Request.Manner.PLAIN, null, null));
    if (first.outcome() == Transcript.Outcome.EXITED) {
      throw new BadInput(command, "this command cannot be run: " + first.detail());
    }
    fit = Prober.ofCommand(new Source(command, ""), this, rules);
  }

  public Fit fit() {
    return fit;
  }

  private List<String> words() {
    if (new File(command).isFile()) {
      return List.of(new File(command).getAbsolutePath());
    }
    return SystemUtils.IS_OS_WINDOWS ? List.of("cmd", "/c", command) : List.of("sh", "-c", command);
  }

  @Override
  public Transcript run(Request request) {
    Duration least =
        request.manner().isBrief() && !slowest.isZero() ? LEAST_IF_BRIEF : LEAST_PATIENCE;
    Duration patience = Collections.max(List.of(least, slowest.multipliedBy(TIMES_THE_SLOWEST)));
    StopWatch watch = StopWatch.createStarted();
    Process process;
    try {
      process = new ProcessBuilder(words()).redirectErrorStream(true).start();
    } catch (IOException cannotStart) {
      return Transcript.of(
          Transcript.Outcome.EXITED, ExceptionUtils.getRootCause(cannotStart).getMessage() + "");
    }
    CompletableFuture<Void> timer =
        CompletableFuture.runAsync(
            () -> end(process),
            CompletableFuture.delayedExecutor(patience.toMillis(), TimeUnit.MILLISECONDS));
    try {
      CommandOutput output = exchange(process, request);
      if (output.isEndless()) {
        return output.transcript(
            Transcript.Outcome.OUT_OF_CALLS,
            "printed more than " + Narration.count(request.mostExpansions(), "line"));
      }
      int status = process.waitFor();
      if (watch.getDuration().compareTo(patience) >= 0) {
        return output.transcript(
            Transcript.Outcome.OUT_OF_WORK,
            "was still running after "
                + Narration.rough(patience.toMillis() / 1000.0)
                + " seconds");
      }
      slowest = Collections.max(List.of(slowest, watch.getDuration()));
      return NOT_RUN.contains(status)
          ? Transcript.of(Transcript.Outcome.EXITED, output.lastLine())
          : output.ended(status);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      timer.cancel(false);
      end(process);
    }
  }

  private static CommandOutput exchange(Process process, Request request) {
    // A large map would fill the pipe while the program is printing, so another thread writes it.
    CompletableFuture<?> writing =
        CompletableFuture.runAsync(
            () -> {
              try (OutputStream in = process.getOutputStream()) {
                in.write(input(request).getBytes(UTF_8));
              } catch (IOException unread) {
                // The program has ended without reading the whole map.
              }
            });
    CommandOutput output = new CommandOutput(request);
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(
                BoundedInputStream.builder()
                    .setInputStream(process.getInputStream())
                    .setMaxCount(64L << 20)
                    .get(),
                UTF_8))) {
      for (String line = lines.readLine();
          line != null && !output.isEndless();
          line = lines.readLine()) {
        output.read(line);
      }
    } catch (IOException stopped) {
      // The timer has ended the program.
    }
    writing.cancel(false);
    return output;
  }

  private static String input(Request request) {
    int width = request.width();
    StringBuilder input = new StringBuilder(width + " " + request.costs().length / width + "\n");
    for (int cell = 0; cell < request.costs().length; cell++) {
      input
          .append(Tiles.SYMBOLS.charAt(request.costs()[cell]))
          .append(cell % width == width - 1 ? "\n" : "");
    }
    return input
        + ""
        + request.start().x()
        + " "
        + request.start().y()
        + " "
        + request.goal().x()
        + " "
        + request.goal().y()
        + "\n";
  }

  private static void end(Process process) {
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
