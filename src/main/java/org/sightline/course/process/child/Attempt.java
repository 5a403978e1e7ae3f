package org.sightline.course.process.child;

import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Transcript.Outcome;
import org.sightline.api.Cell;
import org.sightline.api.Pathfinder;
import org.sightline.course.check.Request;
import org.sightline.trace.Narration;

/** One call of a student's pathfinder, on the thread that runs it. */
final class Attempt {
  private static final int LONGEST_MESSAGE = 200;

  private final Request request;
  private final ClassLoader loader;
  private final String main;
  private final CallRecorder recorder;

  Attempt(Request request, ClassLoader loader, String main) {
    this.request = request;
    this.loader = loader;
    this.main = main;
    recorder = new CallRecorder(request);
  }

  Transcript run() {
    int threads = Thread.activeCount();
    try {
      StandIns.begin();
      listen(recorder);
      var constructor = loader.loadClass(main).getDeclaredConstructor();
      constructor.setAccessible(true);
      Pathfinder finder = (Pathfinder) constructor.newInstance();
      if (request.usedObject()) {
        use(
            finder,
            new Request(
                2,
                new byte[] {1, 1},
                new byte[] {1, 4},
                new Cell(0, 0),
                new Cell(1, 0),
                false,
                false,
                false));
        use(
            finder,
            new Request(
                request.width(),
                request.costs(),
                request.moves(),
                /* start= */ request.goal(),
                /* goal= */ request.start(),
                false,
                false,
                false));
      }
      // Loading and earlier searches are not charged to this one.
      listen(recorder);
      List<?> path =
          finder.findPath(new RecordingGrid(request, recorder), request.start(), request.goal());
      // It may have caught the error that was to stop it.
      Work.spend(0);
      return returned(path, Thread.activeCount() > threads);
    } catch (Throwable thrown) {
      return failed(thrown);
    }
  }

  private void use(Pathfinder finder, Request earlier) {
    CallRecorder unheard = new CallRecorder(earlier);
    listen(unheard);
    try {
      finder.findPath(new RecordingGrid(earlier, unheard), earlier.start(), earlier.goal());
    } catch (RuntimeException
        | CallRecorder.TooManyCalls
        | Work.TooMuch
        | StackOverflowError ignored) {
      // Only the last search is judged.
    }
  }

  private void listen(CallRecorder listener) {
    Work.allow(request.mostWork());
    PrintStream stream = new PrintStream(listener, true, StandardCharsets.UTF_8);
    System.setOut(stream);
    System.setErr(stream);
  }

  private Transcript returned(@Nullable List<?> path, boolean leftThread) {
    String flaw =
        path == null
            ? "null; with no route it should return an empty list"
            : path.size() > 100 + 4L * request.costs().length
                ? "a path of " + path.size() + " cells, which is far more than the map has"
                : path.stream().allMatch(Cell.class::isInstance)
                    ? ""
                    : "a list in which something is null, or is not a cell";
    List<Cell> spots =
        path == null || !flaw.isEmpty()
            ? List.of()
            : path.stream().map(cell -> (Cell) cell).toList();
    return recorder.transcript(
        flaw.isEmpty() ? Outcome.RETURNED : Outcome.RETURNED_NO_PATH,
        spots,
        flaw,
        SourceLine.UNKNOWN,
        leftThread);
  }

  /** What the student's code threw, where making their object has wrapped it. */
  static Throwable causeOf(Throwable thrown) {
    return thrown.getCause() != null
            && (thrown instanceof InvocationTargetException
                || thrown instanceof ExceptionInInitializerError)
        ? thrown.getCause()
        : thrown;
  }

  static String threw(Throwable cause) {
    String message = Objects.toString(cause.getMessage(), "");
    return "threw "
        + cause.getClass().getSimpleName()
        + (message.isEmpty()
            ? ""
            : " (" + message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)) + ")");
  }

  private Transcript failed(Throwable thrown) {
    // Until this is done there may be no room even to load a class.
    if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) {
      Runner.releaseReserve();
    }
    Throwable cause = causeOf(thrown);
    if (cause instanceof OutOfMemoryError) {
      return stopped(
          Outcome.OUT_OF_MEMORY,
          "ran out of its " + Runner.MEGABYTES + " MB of memory, as a loop that never ends may,",
          cause.getStackTrace());
    }
    if (cause instanceof CallRecorder.TooManyCalls) {
      return stopped(
          Outcome.OUT_OF_CALLS,
          "expanded cells "
              + Narration.count(request.mostExpansions(), "time")
              + " on a map of "
              + Narration.count(request.costs().length, "cell"),
          cause.getStackTrace());
    }
    if (cause instanceof Work.TooMuch || cause instanceof StandIns.Exit) {
      return stopped(
          cause instanceof Work.TooMuch ? Outcome.OUT_OF_WORK : Outcome.EXITED,
          String.valueOf(cause.getMessage()),
          cause.getStackTrace());
    }
    return stopped(Outcome.THREW, threw(cause), cause.getStackTrace());
  }

  private Transcript stopped(Outcome outcome, String detail, StackTraceElement[] stack) {
    return recorder.transcript(outcome, List.of(), detail, CallRecorder.lineIn(stack), false);
  }
}
