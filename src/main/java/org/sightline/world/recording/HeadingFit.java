package org.sightline.world.recording;

import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;

/** Tells radians from degrees, by which of the two has the agents face the way that they go. */
final class HeadingFit {
  private static final int TRACKS = 8;
  private static final int SAMPLES = 128;

  private HeadingFit() {}

  static boolean looksLikeRadians(GameLog log) {
    double misfitAsDegrees = 0;
    double misfitAsRadians = 0;
    for (Track track : log.tracks().subList(0, Math.min(TRACKS, log.tracks().size()))) {
      Positions positions = track.positions();
      for (int i = 1; i < positions.size(); i += 1 + positions.size() / SAMPLES) {
        Point move = positions.at(i).minus(positions.at(i - 1));
        double heading = positions.heading(i);
        if (move.isFinite() && move.length() > 0 && Double.isFinite(heading)) {
          // Each misfit is 0 for an agent that faces its way, and 2 for one that faces backwards.
          misfitAsDegrees += 1 - Headings.unit(heading).dot(move.withLength(1));
          misfitAsRadians += 1 - Headings.unit(heading * 180 / Math.PI).dot(move.withLength(1));
        }
      }
    }
    return misfitAsRadians < misfitAsDegrees / 2;
  }
}
