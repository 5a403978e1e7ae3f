package org.sightline.topic.search.panel;

import java.util.List;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.recording.SearchTable;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;

/**
 * The search shown, as the table that students fill in by hand.
 *
 * @param rows up to the step shown; of a long search, only the last few
 * @param note why there are no rows, or not all
 */
public record HandTable(List<String> headings, List<Line> rows, String note) {
  private static final int MOST_ROWS = 40;

  /** Past this many expansions a row costs too much to work out at every step. */
  private static final int MOST_EXPANSIONS = 2000;

  /** One row, and the position at which its place is expanded. */
  public record Line(SearchTable.Row row, Position position) {}

  public static HandTable of(Moment moment) {
    SearchMoment search = moment.search();
    if (search == null || search.recorded().isEmpty()) {
      return new HandTable(
          List.of(), List.of(), "Step into a search, and its table fills in here.");
    }
    SearchTable table = new SearchTable(search.recorded().orElseThrow());
    int count = table.rowsBy(search.step());
    if (count > MOST_EXPANSIONS) {
      return new HandTable(
          List.of(),
          List.of(),
          "The table ends at " + Narration.count(MOST_EXPANSIONS, "expansion") + ".");
    }
    return new HandTable(
        table.headings(),
        IntStream.range(Math.max(0, count - MOST_ROWS), count)
            .mapToObj(number -> table.row(number, search.step()))
            .map(row -> new Line(row, search.positionOf(row.step())))
            .toList(),
        count > MOST_ROWS ? "These are the last " + MOST_ROWS + " rows." : "");
  }
}
