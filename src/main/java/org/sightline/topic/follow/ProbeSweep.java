package org.sightline.topic.follow;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Body;

/**
 * The turn that a probe has made on one spot: {@code degrees} from a heading, clockwise positive.
 */
public record ProbeSweep(Point centre, double from, double degrees) {
  /** Returns the last arc if it was swept on this spot, or else a new arc. */
  static ProbeSweep resumed(@Nullable ProbeSweep last, Body body) {
    return last != null && last.centre.equals(body.at())
        ? last
        : new ProbeSweep(body.at(), body.heading(), 0);
  }

  ProbeSweep widened(double by) {
    return new ProbeSweep(centre, from, degrees + by);
  }
}
