package org.sightline.session.panes;

import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.sightline.simulation.Scoreboard;
import org.sightline.world.setting.Settings;

/** What the race's chart can compare. */
public enum RaceMeasure {
  DISTANCE,
  FRAMES,
  RATIO,
  LINES,
  CELLS;

  public static final int MOST_BARS = 8;
  public static final String NO_RACE = "Tanks that chase a player are scored here.";
  public static final String KEY =
      "Ratio: px driven ÷ the shortest path through cell centres, which smoothing can beat. Lines"
          + " tested, cells expanded.";

  public String label() {
    return StringUtils.capitalize(Settings.spelling(this));
  }

  public double of(Scoreboard.Row row) {
    return switch (this) {
      case DISTANCE -> row.effort().distance();
      case FRAMES -> row.frames();
      case RATIO -> Objects.requireNonNullElse(row.ratio(), 0.0);
      case LINES -> (double) row.effort().lines();
      case CELLS -> (double) row.effort().cells();
    };
  }
}
