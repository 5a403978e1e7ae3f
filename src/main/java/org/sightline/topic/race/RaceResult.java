package org.sightline.topic.race;

import java.util.Comparator;
import java.util.List;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.Narration;

/** Says who has won a race so far, and by how much. */
final class RaceResult {
  private RaceResult() {}

  /** Returns nothing until one of several tanks has arrived. */
  static String of(List<Scoreboard.Row> rows) {
    List<Scoreboard.Row> arrived =
        rows.stream()
            .filter(row -> row.status() == Status.ARRIVED)
            .sorted(Comparator.comparingInt(Scoreboard.Row::frames))
            .toList();
    if (rows.size() < 2 || arrived.isEmpty()) {
      return "";
    }
    Scoreboard.Row first = arrived.get(0);
    if (arrived.size() == 1) {
      return first.tank() + " arrived first, in frame " + first.frames() + ".";
    }
    Scoreboard.Row second = arrived.get(1);
    int lead = second.frames() - first.frames();
    return lead == 0
        ? first.tank()
            + " and "
            + second.tank()
            + " arrived together, in frame "
            + first.frames()
            + "."
        : first.tank()
            + " arrived first, "
            + Narration.count(lead, "frame")
            + " before "
            + second.tank()
            + ".";
  }
}
