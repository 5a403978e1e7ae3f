package org.sightline.topic.circumnavigate.detour;

import java.util.Optional;
import java.util.function.Predicate;
import org.sightline.geometry.Point;
import org.sightline.topic.circumnavigate.outline.ObstacleGroup;
import org.sightline.topic.circumnavigate.outline.Ring;

/** Finds the way onto an outline for a tank that stands inside it. */
public final class WayOut {
  /** Deep in a gap that the outlines close, there is no point in trying every side of the ring. */
  private static final int MOST_TRIED = 64;

  private WayOut() {}

  /**
   * Returns the nearest point of the outline that the tank can drive to, which is never through a
   * wall.
   */
  public static Optional<Ring.Spot> of(ObstacleGroup group, Point tank, Predicate<Point> drivable) {
    return group
        .spotsNear(tank)
        .limit(MOST_TRIED)
        .filter(spot -> drivable.test(spot.at()))
        .findFirst();
  }
}
