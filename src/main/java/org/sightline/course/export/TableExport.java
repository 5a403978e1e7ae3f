package org.sightline.course.export;

import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.SearchTable;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;

/** The table that students fill in by hand, as a CSV file. */
public final class TableExport {
  public static final int MOST_ROWS = 2000;

  private TableExport() {}

  /** Returns the whole table of the search that a moment is in, or that it made last. */
  public static Exports.Made of(Moment moment) throws ExportRefused {
    SearchMoment shown = moment.searchOfNodes();
    RecordedSearch search = shown == null ? null : shown.recorded().orElse(null);
    if (search == null) {
      throw new ExportRefused("there is no search here to make a table of");
    }
    if (search.result().expanded() > MOST_ROWS) {
      throw new ExportRefused(
          "a table may have "
              + MOST_ROWS
              + " expansions at most, and this search has "
              + search.result().expanded());
    }
    SearchTable table = new SearchTable(search, Integer.MAX_VALUE);
    Csv csv = new Csv(table.headings().toArray());
    for (SearchTable.Row row : table.rows()) {
      csv.row(row.cells().stream().map(cell -> cell.replace('\u00a0', ' ')).toArray());
    }
    return new Exports.Made(csv.bytes(), Narration.count(search.result().expanded(), "expansion"));
  }
}
