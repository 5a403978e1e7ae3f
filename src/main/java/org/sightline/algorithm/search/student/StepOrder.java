package org.sightline.algorithm.search.student;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.sightline.algorithm.search.variables.WatchedLines;
import org.sightline.trace.IntLog;
import org.sightline.trace.Sorted;

/**
 * Puts a search's watched lines and its calls into one sequence of steps, in the order in which
 * they ran.
 */
final class StepOrder {
  private static final int NONE = -1;

  /** For each step, the index of its call, or {@code NONE} if the step is a line. */
  private final IntLog calls = new IntLog();

  /** For each step, the last line that has run, or {@code NONE} before the first. */
  private final IntLog lastLines = new IntLog();

  private final Map<Integer, Integer> stepsOfCalls = new HashMap<>();

  /**
   * Leaves out the lines of the function {@code adapter}, and the cells that it copies from the
   * grid.
   */
  StepOrder(List<Transcript.Call> made, WatchedLines lines, String adapter) {
    int line = 0;
    int lastLine = NONE;
    for (int call = 0; call <= made.size(); call++) {
      for (int end =
              call < made.size() ? Math.min(made.get(call).after(), lines.size()) : lines.size();
          line < end;
          line++) {
        if (!("." + lines.step(line).call().type()).endsWith("." + adapter)) {
          lastLine = line;
          calls.add(NONE);
          lastLines.add(line);
        }
      }
      if (call < made.size()
          && (adapter.isEmpty() || made.get(call).kind() != Transcript.Kind.IS_OPEN)) {
        stepsOfCalls.put(call, calls.size());
        calls.add(call);
        lastLines.add(lastLine);
      }
    }
  }

  int size() {
    return calls.size();
  }

  /**
   * Returns the index of a step's call, or nothing if the step is a line or comes after the last.
   */
  OptionalInt callAt(int step) {
    return step < size() && calls.get(step) != NONE
        ? OptionalInt.of(calls.get(step))
        : OptionalInt.empty();
  }

  /** Returns the last line that has run by the end of a step. */
  OptionalInt lineBy(int step) {
    int line = size() == 0 ? NONE : lastLines.get(Math.min(step, size() - 1));
    return line == NONE ? OptionalInt.empty() : OptionalInt.of(line);
  }

  int stepOfCall(int call) {
    return stepsOfCalls.getOrDefault(call, size());
  }

  int stepOfLine(int line) {
    return 1 + Sorted.lastAtMost(size(), lastLines::get, line - 1);
  }
}
