package org.sightline.topic.recording;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.Units;

/**
 * What a recorded frame is drawn on. It is noted in the frame's steps, since the walls are worked
 * out away from the thread that draws.
 *
 * @param map the scenario, with the tiles and shapes of this frame
 */
record Scenery(Scenario map, Units units) {
  /** Returns the scenery of a moment, if the moment is one of a recording. */
  static Optional<Scenery> of(Moment moment) {
    return moment.frameRecord().trace().notedUpTo(Position.LAST, Scenery.class).stream()
        .findFirst();
  }

  /** Returns the watched agent of a moment, if the moment is one of a recording. */
  static Optional<Track> watchedIn(Moment moment) {
    return of(moment).flatMap(scenery -> scenery.log().track(moment.lane()));
  }

  /** Returns the frame that places the agents. Before the game's first frame, that is its first. */
  int frameOf(Moment moment) {
    return Math.max(moment.frame(), log().firstFrame());
  }

  GameLog log() {
    return requireNonNull(map.recording()).lines();
  }

  /**
   * Returns where a point of the game is drawn. One that has blown up is kept within what can be
   * drawn.
   */
  Point toMap(Point inGame) {
    return Box.around(Point.ZERO, Limits.COORDINATE).nearestTo(units.toMap(inGame));
  }
}
