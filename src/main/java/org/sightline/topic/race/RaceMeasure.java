package org.sightline.topic.race;

import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.sightline.simulation.Scoreboard;
import org.sightline.world.setting.Settings;

/** What the race's chart can compare. */
enum RaceMeasure {
  DISTANCE,
  FRAMES,
  RATIO,
  LINES,
  CELLS;

  /** Says what the columns of these rows mean. */
  public static String key(List<Scoreboard.Row> rows) {
    return "Ratio: px driven ÷ the shortest path through cell centres, which "
        + (Scoreboard.comparesGraphs(rows)
            ? "other angles can beat. Nodes in its graph, nodes expanded."
            : "smoothing can beat. Lines tested, cells expanded.");
  }

  public String label(List<Scoreboard.Row> rows) {
    boolean graphs = Scoreboard.comparesGraphs(rows);
    return graphs && this == LINES
        ? "Graph"
        : graphs && this == CELLS ? "Nodes" : StringUtils.capitalize(Settings.spelling(this));
  }

  public double of(Scoreboard.Row row) {
    return switch (this) {
      case DISTANCE -> row.effort().distance();
      case FRAMES -> row.frames();
      case RATIO -> Objects.requireNonNullElse(row.ratio(), 0.0);
      case LINES -> row.graphNodes() == null ? (double) row.effort().lines() : row.graphNodes();
      case CELLS -> (double) row.effort().cells();
    };
  }
}
