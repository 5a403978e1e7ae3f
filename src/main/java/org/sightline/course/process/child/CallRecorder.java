package org.sightline.course.process.child;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Transcript.Kind;
import org.sightline.api.Cell;
import org.sightline.course.check.Request;

/** Notes what a student's code asks and prints during one search, up to the limits. */
final class CallRecorder extends OutputStream {
  private static final int LONGEST_LINE = 300;
  private static final int MOST_LINES = 2000;
  private static final int MOST_PRINTED = 20_000;

  /** The units of work that printing is charged, as it takes far longer than most calls. */
  private static final int PRINTING = 50;

  private final Request request;
  private final List<Transcript.Call> calls = new ArrayList<>();
  private final ByteArrayOutputStream printing = new ByteArrayOutputStream();
  private final Lines watched;

  /** The end of what a method of its own shape has printed, since its path may be there. */
  private final StringBuilder printed = new StringBuilder();

  private Cell last;
  private @Nullable Cell lastFrom;
  private @Nullable Cell lastTo;
  private boolean calledNeighbours;
  private long expansions;
  private int lines;

  /** Stops the student's code. It is an Error, so that {@code catch (Exception e)} misses it. */
  static final class TooManyCalls extends Error {
    private static final long serialVersionUID = 1;
  }

  CallRecorder(Request request) {
    this.request = request;
    last = request.start();
    watched = new Lines(request, this);
  }

  Lines lines() {
    return watched;
  }

  synchronized void note(Kind kind, Cell from, Cell to) {
    if (kind == Kind.NEIGHBOURS && !calledNeighbours) {
      calledNeighbours = true;
      expansions = 0;
    }
    // Code that makes its own neighbours shows its expansions only by the costs it asks for.
    boolean telling = kind == (calledNeighbours ? Kind.NEIGHBOURS : Kind.COST);
    if (telling
        && (calledNeighbours || beginsExpansion(from, to))
        && ++expansions > request.mostExpansions()) {
      throw new TooManyCalls();
    }
    if ((telling || request.watched()) && calls.size() < request.mostCallsKept(calledNeighbours)) {
      last = to;
      calls.add(new Transcript.Call(kind, line(), from, last, "", watched.steps()));
    }
  }

  private boolean beginsExpansion(Cell from, Cell to) {
    if (Math.abs(from.x() - to.x()) > 1 || Math.abs(from.y() - to.y()) > 1) {
      return false;
    }
    boolean begins = !from.equals(lastFrom) && !to.equals(lastTo);
    lastFrom = from;
    lastTo = to;
    return begins;
  }

  @Override
  public synchronized void write(int next) {
    if (next == '\n') {
      endLine();
    } else if (next != '\r' && printing.size() < LONGEST_LINE && request.watched()) {
      printing.write(next);
    }
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    Work.spend(PRINTING);
    if (request.invocation() != null) {
      printed.append(new String(bytes, from, length, StandardCharsets.UTF_8).replace("\r", ""));
      printed.delete(0, printed.length() > 2 * MOST_PRINTED ? printed.length() - MOST_PRINTED : 0);
    }
    for (int i = from; i < from + length && request.watched() && lines <= MOST_LINES; i++) {
      write(bytes[i]);
    }
  }

  private void endLine() {
    if (request.watched()
        && lines++ <= MOST_LINES
        && calls.size() < request.mostCallsKept(calledNeighbours)) {
      String text =
          lines > MOST_LINES
              ? "… (the rest of its output is left out)"
              : printing.toString(StandardCharsets.UTF_8);
      calls.add(new Transcript.Call(Kind.PRINT, line(), last, last, text, watched.steps()));
    }
    printing.reset();
  }

  private SourceLine line() {
    return request.watched() ? lineIn(new Throwable().getStackTrace()) : SourceLine.UNKNOWN;
  }

  /** The innermost line of the student's source, in the file as the compiler knew it. */
  static SourceLine lineIn(StackTraceElement[] stack) {
    return Stream.of(stack)
        .filter(
            frame -> Classes.LOADER.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0)
        .map(frame -> new SourceLine(String.valueOf(frame.getFileName()), frame.getLineNumber()))
        .findFirst()
        .orElse(SourceLine.UNKNOWN);
  }

  Transcript transcript(
      Transcript.Outcome outcome,
      List<Cell> path,
      String detail,
      SourceLine line,
      boolean leftThread) {
    return transcript(outcome, path, detail, line, leftThread, "");
  }

  /**
   * Returns the transcript of a method of its own shape, whose answer Sightline has yet to read.
   */
  Transcript answered(String answer) {
    return transcript(
        Transcript.Outcome.RETURNED, List.of(), "", SourceLine.UNKNOWN, false, answer);
  }

  private synchronized Transcript transcript(
      Transcript.Outcome outcome,
      List<Cell> path,
      String detail,
      SourceLine line,
      boolean leftThread,
      String answer) {
    if (printing.size() > 0) {
      endLine();
    }
    return new Transcript(
        new ArrayList<>(calls),
        expansions,
        outcome,
        path,
        detail,
        line,
        leftThread,
        Work.shareUsed(),
        StandIns.newRemarks(),
        new Transcript.Dump(
            request.watched() ? watched.log().text() : "", answer, printed.toString()));
  }
}
