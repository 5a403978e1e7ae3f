package org.sightline.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.sightline.simulation.Scoreboard;

/** A run's scoreboard, for people and as JSON. */
final class ScoreTable {
  /** The first columns are words, which stand to the left. */
  private static final int WORD_COLUMNS = 3;

  private ScoreTable() {}

  static List<String> lines(List<Scoreboard.Row> rows) {
    return TextTable.lines(
        Scoreboard.HEADINGS, rows.stream().map(Scoreboard.Row::cells).toList(), WORD_COLUMNS);
  }

  static void write(JsonGenerator json, List<Scoreboard.Row> rows) throws IOException {
    Output.objects(
        json,
        "scoreboard",
        rows,
        row -> {
          Output.field(json, "agent", row.tank());
          Output.field(json, "status", row.status());
          Output.field(json, "frames", row.frames());
          Output.field(json, "distance", row.effort().distance());
          Output.field(json, "ratio", row.ratio());
          Output.field(json, "linesTested", row.effort().lines());
          Output.field(json, "cellsExpanded", row.effort().cells());
        });
  }
}
