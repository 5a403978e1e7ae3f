package org.sightline.simulation.crowd;

import org.sightline.algorithm.steering.Intent;
import org.sightline.geometry.Point;

/**
 * How a tank among other bodies has been moving.
 *
 * @param offCourse whether other bodies have taken the tank off the line that its behaviour chose
 */
public record Motion(
    Point velocity, Intent intent, boolean offCourse, Headway headway, Journey journey) {
  public static final Motion NONE =
      new Motion(Point.ZERO, Intent.STARTING, false, Headway.FREE, Journey.NEW);

  /** A door may have opened another way, so a tank that had given up tries again. */
  public Motion afterMapChange() {
    return new Motion(velocity, intent, offCourse, headway, journey.refreshed());
  }
}
