package org.sightline.topic.recording.search;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.recording.Note;

/** Tells the lines of a recorded search as steps. */
public final class SearchSteps {
  private static final Listing CODE = new Listing("its search");
  private static final Line START =
      CODE.step("start a search", "It starts a search from cell {1} to cell {2}.");
  private static final Line EXPAND = CODE.step("expand a cell", "It expands {1}{2}.{3}");
  private static final Line OPEN =
      CODE.detail("  put a neighbour on the open list", "It puts {1} on the open list{2}.{3}");
  private static final Line PATH =
      CODE.step("return the path", "It returns a path of {1}, from {2} to {3}.");
  private static final Line NO_PATH = CODE.or("It finds no path.");

  private SearchSteps() {}

  /** Records one line. {@code blame} says what is wrong with the line, or is empty. */
  public static void tell(Recorder recorder, Note.OfSearch line, String blame) {
    if (line instanceof Note.SearchStart start) {
      recorder.step(START, start, start.from(), start.to());
    } else if (line instanceof Note.Visit visit) {
      recorder.step(
          visit.expands() ? EXPAND : OPEN,
          visit,
          visit.cell(),
          Narration.lazily(() -> numbers(visit)),
          blame.isEmpty() ? "" : " " + blame);
    } else if (line instanceof Note.SearchPath path && !path.cells().isEmpty()) {
      List<Cell> cells = path.cells();
      recorder.step(
          PATH,
          path,
          Narration.count(cells.size(), "cell"),
          cells.get(0),
          cells.get(cells.size() - 1));
    } else {
      recorder.step(NO_PATH, line);
    }
  }

  private static String numbers(Note.Visit visit) {
    String given =
        Stream.of(Map.entry("g", visit.g()), Map.entry("h", visit.h()), Map.entry("f", visit.f()))
            .filter(number -> !number.getValue().isNaN())
            .map(number -> number.getKey() + " = " + Narration.measured(number.getValue()))
            .collect(Collectors.joining(", "));
    return given.isEmpty() ? "" : ", with " + given;
  }
}
