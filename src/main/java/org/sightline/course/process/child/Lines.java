package org.sightline.course.process.child;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.api.Cell;
import org.sightline.course.check.Request;
import org.sightline.course.check.shape.Invocation;
import org.sightline.course.check.shape.Tap;

/**
 * Hears each line that a student's rewritten classes run, and the variables that it sets. A line's
 * step ends when its method begins another line, or returns.
 */
public final class Lines {
  /** The units of work that comparing one item is charged. */
  private static final int SCANNING = 5;

  private static final int MOST_CHARACTERS = 16_000_000;

  /** Stops the student's code. It is an Error, so that {@code catch (Exception e)} misses it. */
  static final class EnoughSteps extends Error {
    private static final long serialVersionUID = 1;
  }

  /** One call of a student's method. */
  private static final class Call {
    final String method;
    final String file;
    final int number;
    final Map<String, @Nullable Object> variables = new LinkedHashMap<>();
    final List<Object> touched = new ArrayList<>();
    int line;

    Call(String method, String file, int number) {
      this.method = method;
      this.file = file;
      this.number = number;
    }
  }

  private static @Nullable Lines listening;

  private final Request request;
  private final CallRecorder recorder;
  private final Thread thread = Thread.currentThread();
  private final Deque<Call> calls = new ArrayDeque<>();
  private final LogWriter log = new LogWriter(MOST_CHARACTERS);
  private int steps;

  Lines(Request request, CallRecorder recorder) {
    this.request = request;
    this.recorder = recorder;
  }

  /**
   * Begins to hear the lines that this thread runs. The class's static fields are the global
   * variables.
   */
  void listen(Class<?> type) {
    if (request.watched()) {
      log.fields(type, null);
    }
    listening = this;
  }

  static void stopListening() {
    listening = null;
  }

  int steps() {
    return steps;
  }

  LogWriter log() {
    return log;
  }

  private static @Nullable Lines heard() {
    Lines lines = listening;
    return lines != null && lines.thread.equals(Thread.currentThread()) ? lines : null;
  }

  private static @Nullable Call running() {
    Lines lines = heard();
    return lines == null ? null : lines.calls.peek();
  }

  public static void enter(String method, String file) {
    Lines lines = heard();
    if (lines != null) {
      Call caller = lines.calls.peek();
      Call call = new Call(method, file, lines.log.nextNumber());
      lines.calls.push(call);
      if (lines.request.watched()) {
        lines.log.add("F").add(call.number).add(caller == null ? 0 : caller.number).add(method);
      }
    }
  }

  public static void variable(@Nullable Object value, String name) {
    Lines lines = heard();
    Call call = running();
    if (lines != null && call != null) {
      Tap tap = lines.request.tap();
      if (tap == null || name.equals(tap.x().get(0)) || name.equals(tap.y().get(0))) {
        call.variables.put(name, value);
      }
      if (lines.request.watched()) {
        lines.log.variable(call.number, name, value);
      }
    }
  }

  public static void staticField(@Nullable Object value, String name) {
    Lines lines = heard();
    if (lines != null && lines.request.watched()) {
      lines.log.variable(0, name, value);
    }
  }

  /** Notes that the running line may change an object. */
  public static void touch(@Nullable Object value) {
    Lines lines = heard();
    if (lines != null && lines.request.watched() && value != null && !lines.calls.isEmpty()) {
      lines.calls.element().touched.add(value);
    }
  }

  /**
   * Counts the work of going through a collection, or else a search whose list grows for ever would
   * wait for the clock.
   */
  public static void scan(@Nullable Object collection) {
    if (collection instanceof Collection<?> all && !(collection instanceof Set)) {
      Work.spend(SCANNING * all.size());
    }
  }

  /** Ends the step of a method's heading, once its arguments have been given. */
  public static void called(int line) {
    Lines lines = heard();
    Call call = running();
    if (lines != null && call != null) {
      call.line = line;
      lines.end(call, "CALL");
      lines.noteOwnCall(call);
    }
  }

  public static void line(String method, int line) {
    Lines lines = heard();
    if (lines == null) {
      return;
    }
    // An exception leaves its methods without a word.
    while (lines.calls.size() > 1 && !lines.calls.element().method.equals(method)) {
      lines.calls.pop();
    }
    Call call = lines.calls.peek();
    if (call != null) {
      lines.end(call, "PLAIN");
      call.line = line;
    }
  }

  public static void leave(boolean givesValue) {
    Lines lines = heard();
    if (lines != null && !lines.calls.isEmpty()) {
      lines.end(lines.calls.pop(), givesValue ? "RETURN" : "PLAIN");
    }
  }

  private void end(Call call, String kind) {
    if (call.line > 0 && request.watched()) {
      if (steps >= request.mostLines() || log.isFull()) {
        throw new EnoughSteps();
      }
      // Reading a collection may run the student's own methods.
      listening = null;
      log.describeNewObjects();
      call.touched.forEach(log::describeChanges);
      listening = this;
      log.add("L").add(LogWriter.wordFor(call.file)).add(call.line).add(kind).add(call.number);
      steps++;
    }
    Tap tap = request.tap();
    if (tap != null
        && tap.line() == call.line
        && tap.kind().name().equals(kind)
        && tap.file().equals(call.file)
        && followed(call, tap.x()) instanceof Integer x
        && followed(call, tap.y()) instanceof Integer y
        && !request.goal().equals(new Cell(x, y))) {
      recorder.note(Transcript.Kind.NEIGHBOURS, new Cell(x, y), new Cell(x, y));
    }
    call.touched.clear();
    call.line = 0;
  }

  /** Follows a path from a variable, whose name comes first, through fields and indexes. */
  private static @Nullable Object followed(Call call, List<String> path) {
    Object value = call.variables.get(path.get(0));
    for (int depth = 1; depth < path.size() && value != null; depth++) {
      value = part(value, path.get(depth));
    }
    return value;
  }

  private static @Nullable Object part(Object value, String key) {
    if (Character.isJavaIdentifierStart(key.charAt(0))) {
      return LogWriter.field(value, key);
    }
    List<?> parts;
    if (value instanceof Cell cell) {
      parts = List.of(cell.x(), cell.y());
    } else if (value instanceof String text) {
      parts =
          Pattern.compile("\\d{1,4}")
              .matcher(text)
              .results()
              .map(number -> Integer.valueOf(number.group()))
              .toList();
    } else if (value.getClass().isArray()) {
      parts =
          IntStream.range(0, Array.getLength(value))
              .mapToObj(index -> Array.get(value, index))
              .toList();
    } else {
      parts = value instanceof List<?> list ? list : List.of();
    }
    return parts.isEmpty() ? null : parts.get(Math.floorMod(Integer.parseInt(key), parts.size()));
  }

  /**
   * Notes what a script gives the tested method and its object, and stops the script at that
   * method.
   */
  private void noteOwnCall(Call call) {
    Invocation invocation = request.invocation();
    if (request.manner() == Request.Manner.OWN_CALL
        && invocation != null
        && (invocation.function() + ".").startsWith(call.method + ".")) {
      listening = null;
      call.variables.forEach((name, value) -> log.variable(0, name, value));
      if (call.method.equals(invocation.function())) {
        throw new EnoughSteps();
      }
      listening = this;
    }
  }
}
