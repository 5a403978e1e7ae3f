package org.sightline.world.heuristic;

import org.sightline.world.setting.Settings;

/** The heuristics that have names. */
public enum Heuristic implements Estimate {
  OCTILE,
  MANHATTAN,
  EUCLIDEAN,
  CHEBYSHEV,
  ZERO,
  /**
   * True costs from a few places, measured beforehand. They need the map, so {@link #of} gives only
   * the straight line, on which they improve.
   */
  LANDMARKS;

  @Override
  public double of(double dx, double dy) {
    return switch (this) {
      case OCTILE -> Math.abs(dx - dy) + Math.sqrt(2) * Math.min(dx, dy);
      case MANHATTAN -> dx + dy;
      case EUCLIDEAN, LANDMARKS -> Math.sqrt(dx * dx + dy * dy);
      case CHEBYSHEV -> Math.max(dx, dy);
      case ZERO -> 0;
    };
  }

  @Override
  public String text() {
    return Settings.spelling(this);
  }
}
