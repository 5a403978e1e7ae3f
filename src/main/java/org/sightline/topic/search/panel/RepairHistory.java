package org.sightline.topic.search.panel;

import java.util.List;
import org.sightline.algorithm.search.incremental.RecordedRepair;
import org.sightline.api.Cell;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;

/** What D* Lite does to the cell that was clicked, in words. */
final class RepairHistory {
  private RepairHistory() {}

  static PlaceHistory of(String heading, Cell cell, RecordedRepair search, SearchMoment moment) {
    if (!search.query().grid().contains(cell)) {
      return new PlaceHistory(heading, "It is off the map.", List.of());
    }
    return new PlaceHistory(
        heading,
        "In the search of frame "
            + moment.first().frame()
            + " it has\n"
            + numbers(cell, search, moment.step())
            + ".",
        search.stepsThatChanged(cell).stream()
            .limit(PlaceHistory.MOST_ENTRIES)
            .map(
                step ->
                    new PlaceHistory.Entry(
                        "Step "
                            + (moment.positionOf(step).step() + 1)
                            + ": "
                            + numbers(cell, search, step),
                        moment.positionOf(step),
                        step > moment.step()))
            .toList());
  }

  private static String numbers(Cell cell, RecordedRepair search, int step) {
    RecordedRepair.Numbers numbers = search.numbersAt(cell, step);
    return "g "
        + Narration.exact(numbers.g())
        + ", rhs "
        + Narration.exact(numbers.rhs())
        + search
            .queuedAt(cell, step)
            .map(
                key ->
                    ",\nkey [" + Narration.exact(key.f()) + "; " + Narration.exact(key.g()) + "]")
            .orElse("");
  }
}
