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
import org.sightline.course.check.shape.Invocation;
import org.sightline.trace.Narration;

/** One call of a student's pathfinder, on the thread that runs it. */
final class Attempt {
  private static final int LONGEST_MESSAGE = 200;

  private final Request request;
  private final ClassLoader loader;
  private final Classes classes;
  private final CallRecorder recorder;
  private final Lines lines;

  Attempt(Request request, ClassLoader loader, Classes classes) {
    this.request = request;
    this.loader = loader;
    this.classes = classes;
    recorder = new CallRecorder(request);
    lines = recorder.lines();
  }

  Transcript run() {
    int threads = Thread.activeCount();
    try {
      StandIns.begin();
      listen(recorder);
      Invocation invocation = request.invocation();
      if (invocation != null) {
        return inOwnShape(new ShapedCall(invocation, classes, loader));
      }
      Pathfinder finder = (Pathfinder) classes.newMain(loader);
      if (request.usedObject()) {
        use(finder, 2, new byte[] {1, 1}, new byte[] {1, 4}, new Cell(0, 0), new Cell(1, 0));
        use(
            finder,
            request.width(),
            request.costs(),
            request.moves(),
            request.goal(),
            request.start());
      }
      // Loading and earlier searches are not charged to this one.
      listen(recorder);
      lines.listen(finder.getClass());
      List<?> path =
          finder.findPath(new RecordingGrid(request, recorder), request.start(), request.goal());
      // The student's code may have caught the error that should have stopped it.
      Work.spend(0);
      return returned(path, Thread.activeCount() > threads);
    } catch (Throwable thrown) {
      Lines.stopListening();
      return failed(thrown);
    } finally {
      Lines.stopListening();
    }
  }

  private Transcript inOwnShape(ShapedCall call) throws ReflectiveOperationException {
    if (request.manner() == Request.Manner.OWN_CALL) {
      return ownCall(call);
    }
    call.setStaticFields();
    lines.listen(call.owner());
    String answer = call.answer();
    Work.spend(0);
    return recorder.answered(answer);
  }

  /** Runs the program's main, and answers with what its own call of the method is given. */
  private Transcript ownCall(ShapedCall call) {
    String given = "";
    lines.listen(call.owner());
    try {
      call.runMain();
    } catch (ReflectiveOperationException stopped) {
      if (causeOf(stopped) instanceof Lines.EnoughSteps) {
        lines.log().fields(call.owner(), null);
        given = lines.log().text();
      }
    }
    // What goes wrong in a demonstration is nothing to the search.
    StandIns.forgetNewRemarks();
    return recorder.answered(given);
  }

  private void use(Pathfinder finder, int width, byte[] costs, byte[] moves, Cell from, Cell to) {
    Request earlier =
        new Request(
            width,
            costs,
            moves,
            request.diagonal(),
            from,
            to,
            false,
            Request.Manner.PLAIN,
            null,
            null);
    CallRecorder unheard = new CallRecorder(earlier);
    listen(unheard);
    try {
      finder.findPath(new RecordingGrid(earlier, unheard), from, to);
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
    String flaw;
    if (path == null) {
      flaw = "null; with no route it should return an empty list";
    } else if (path.size() > 100 + 4L * request.costs().length) {
      flaw = "a path of " + path.size() + " cells, which is far more than the map has";
    } else if (!path.stream().allMatch(Cell.class::isInstance)) {
      flaw = "a list in which something is null, or is not a cell";
    } else {
      List<Cell> cells = path.stream().map(Cell.class::cast).toList();
      return recorder.transcript(Outcome.RETURNED, cells, "", SourceLine.UNKNOWN, leftThread);
    }
    return recorder.transcript(
        Outcome.RETURNED_NO_PATH, List.of(), flaw, SourceLine.UNKNOWN, leftThread);
  }

  /** Returns what the student's code threw, unwrapped if it was thrown as their object was made. */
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
    // Until the reserve is released, there may be no room even to load a class.
    if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) {
      Runner.releaseReserve();
    }
    Throwable cause = causeOf(thrown);
    Outcome outcome = Outcome.THREW;
    String detail;
    if (cause instanceof OutOfMemoryError) {
      outcome = Outcome.OUT_OF_MEMORY;
      detail =
          "ran out of its " + Runner.MEGABYTES + " MB of memory, as a loop that never ends may,";
    } else if (cause instanceof CallRecorder.TooManyCalls) {
      outcome = Outcome.OUT_OF_CALLS;
      String times = Narration.count(request.mostExpansions(), "time");
      detail =
          "expanded cells "
              + times
              + " on a map of "
              + Narration.count(request.costs().length, "cell");
    } else if (cause instanceof Lines.EnoughSteps) {
      outcome = Outcome.OUT_OF_STEPS;
      detail = "";
    } else if (cause instanceof Work.TooMuch || cause instanceof StandIns.Exit) {
      // A script may well exit where there is no route, and Sightline judges that as it does an
      // exception.
      Outcome ofExit = request.invocation() == null ? Outcome.EXITED : Outcome.THREW;
      outcome = cause instanceof Work.TooMuch ? Outcome.OUT_OF_WORK : ofExit;
      detail = String.valueOf(cause.getMessage());
    } else {
      detail = threw(cause);
    }
    return recorder.transcript(
        outcome, List.of(), detail, CallRecorder.lineIn(cause.getStackTrace()), false);
  }
}
