package org.sightline.course.process;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.api.Cell;
import org.sightline.course.check.Request;
import org.sightline.world.Wording;

/**
 * What a command prints during one search: the cells of its path, its expansions, and any other
 * lines.
 */
final class CommandOutput {
  private static final Pattern CELL =
      Pattern.compile(
          "(?i)(expand:?\\s*)?[(\\[]?(-?\\d{1,9})(?:\\s*,\\s*|\\s+)(-?\\d{1,9})[)\\]]?");
  private static final int LONGEST_LINE = 300;

  private final Request request;
  private final List<Transcript.Call> calls = new ArrayList<>();
  private final List<Cell> path = new ArrayList<>();
  private Cell last;
  private long expansions;
  private long lines;
  private String lastLine = "";

  CommandOutput(Request request) {
    this.request = request;
    last = request.start();
  }

  void read(String line) {
    lines++;
    Matcher found = CELL.matcher(line.strip());
    if (!found.matches()) {
      lastLine =
          line.isBlank()
              ? lastLine
              : Wording.visible(StringUtils.abbreviate(line.strip(), LONGEST_LINE));
      if (request.watched() && !line.isBlank()) {
        note(Transcript.Kind.PRINT, lastLine);
      }
      return;
    }
    Cell cell = new Cell(Integer.parseInt(found.group(2)), Integer.parseInt(found.group(3)));
    if (found.group(1) == null) {
      path.add(cell);
    } else if (!cell.equals(request.goal())) {
      expansions++;
      last = cell;
      note(Transcript.Kind.NEIGHBOURS, "");
    }
  }

  private void note(Transcript.Kind kind, String text) {
    if (calls.size() < request.mostCallsKept(true)) {
      calls.add(new Transcript.Call(kind, SourceLine.UNKNOWN, last, last, text, 0));
    }
  }

  boolean isEndless() {
    return lines > request.mostExpansions();
  }

  String lastLine() {
    return lastLine;
  }

  /** Returns the transcript of a command that ended by itself. Its path may go either way. */
  Transcript ended(int status) {
    if (status != 0) {
      String signal = status > 128 && status < 160 ? ", as a crash does" : "";
      // Many programs end with status 1 to say that there is no route.
      boolean saysNoRoute =
          status == 1 && !lastLine.toLowerCase(Locale.ROOT).matches(".*(error|exception|\\bat ).*");
      if (!saysNoRoute) {
        return transcript(
            Transcript.Outcome.THREW,
            "ended with status "
                + status
                + signal
                + (lastLine.isEmpty() ? "" : " (" + lastLine + ")"));
      }
    }
    if (path.size() > 1 && path.get(0).equals(request.goal())) {
      Collections.reverse(path);
    }
    return transcript(Transcript.Outcome.RETURNED, "");
  }

  Transcript transcript(Transcript.Outcome outcome, String detail) {
    List<Cell> given = outcome == Transcript.Outcome.RETURNED ? path : List.of();
    return new Transcript(
        calls,
        expansions,
        outcome,
        given,
        detail,
        SourceLine.UNKNOWN,
        false,
        0,
        List.of(),
        Transcript.Dump.NONE);
  }
}
