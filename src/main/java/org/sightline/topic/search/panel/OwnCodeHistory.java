package org.sightline.topic.search.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.variables.MapVariables;
import org.sightline.algorithm.search.variables.Values;
import org.sightline.algorithm.search.variables.WatchedLines;
import org.sightline.api.Cell;
import org.sightline.simulation.SearchMoment;

/**
 * What a student's own code stores for the cell that was clicked, with the line that changed each
 * value.
 */
final class OwnCodeHistory {
  private OwnCodeHistory() {}

  static PlaceHistory of(String heading, Cell cell, StudentSearch search, SearchMoment shown) {
    List<PlaceHistory.Entry> entries = new ArrayList<>();
    for (WatchedLines.Event event : search.lines().history(cell, PlaceHistory.MOST_ENTRIES)) {
      int step = search.stepOfLine(event.step());
      entries.add(
          new PlaceHistory.Entry(
              search.lineOf(step).atStartOfSentence() + " " + event.words(),
              shown.positionOf(step),
              step > shown.step()));
    }
    String name = search.trip().name(cell);
    String standing =
        entries.isEmpty()
            ? "Your code stores nothing for this cell."
            : standing(cell, search, shown.step());
    return new PlaceHistory(
        name.equals(cell.toString()) ? heading : "Cell " + name,
        standing
            + (entries.size() == PlaceHistory.MOST_ENTRIES
                ? " These are its first " + entries.size() + " changes."
                : ""),
        entries);
  }

  private static String standing(Cell cell, StudentSearch search, int step) {
    OptionalInt line = search.lineBy(step);
    MapVariables now =
        line.isPresent() ? search.lines().onMap(line.getAsInt()) : MapVariables.none();
    List<String> facts = new ArrayList<>();
    now.layers()
        .forEach(
            (name, cells) ->
                facts.addAll(cells.contains(cell) ? List.of("it is in " + name) : List.of()));
    now.numbers()
        .forEach(
            (name, numbers) ->
                Optional.ofNullable(numbers.get(cell))
                    .ifPresent(number -> facts.add(name + " is " + Values.number(number))));
    now.arrows()
        .forEach(
            (name, parents) ->
                Optional.ofNullable(parents.get(cell))
                    .ifPresent(parent -> facts.add(name + " is " + search.trip().name(parent))));
    return facts.isEmpty()
        ? "At this step your code has nothing stored for it."
        : "At this step " + String.join(", ", facts) + ".";
  }
}
