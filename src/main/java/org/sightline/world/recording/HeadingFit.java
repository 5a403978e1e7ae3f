package org.sightline.world.recording;

import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;

/**
 * Tells how a game counts its headings, by which reading has the agents face the way that they go.
 */
final class HeadingFit {
  private static final int TRACKS = 8;
  private static final int SAMPLES = 128;
  private static final double DEGREES_OF_RADIAN = 180 / Math.PI;

  private HeadingFit() {}

  static boolean looksLikeRadians(GameLog log) {
    return misfit(log, DEGREES_OF_RADIAN) < misfit(log, 1) / 2;
  }

  /** Whether the headings turn against the moves, as those of atan2(-dy, dx) do. */
  static boolean looksMirrored(GameLog log) {
    double mirrored = Math.min(misfit(log, -1), misfit(log, -DEGREES_OF_RADIAN));
    return mirrored + 1 < Math.min(misfit(log, 1), misfit(log, DEGREES_OF_RADIAN)) / 4;
  }

  /** Each sample adds 0 if the agent faces its way, and 2 if it faces backwards. */
  private static double misfit(GameLog log, double degreesOfUnit) {
    double misfit = 0;
    for (Track track : log.tracks().subList(0, Math.min(TRACKS, log.tracks().size()))) {
      Positions positions = track.positions();
      for (int i = 1; i < positions.size(); i += 1 + positions.size() / SAMPLES) {
        Point move = positions.at(i).minus(positions.at(i - 1));
        double heading = positions.heading(i);
        if (move.isFinite() && move.length() > 0 && Double.isFinite(heading)) {
          misfit += 1 - Headings.unit(heading * degreesOfUnit).dot(move.withLength(1));
        }
      }
    }
    return misfit;
  }
}
