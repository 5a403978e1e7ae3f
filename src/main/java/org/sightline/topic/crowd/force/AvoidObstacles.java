package org.sightline.topic.crowd.force;

import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/**
 * Probes ahead with the tank's body, farther the faster the tank goes. It pushes away from an
 * obstacle that the probe touches, harder the nearer the obstacle is.
 */
final class AvoidObstacles {
  private AvoidObstacles() {}

  static Push push(Situation now, double range) {
    double speed = now.tank().speed();
    double radius = now.tank().radius();
    Segment probe =
        new Segment(now.at(), now.at().plus(now.velocity().times(speed == 0 ? 0 : range / speed)));
    Point stop = now.obstacles().farthest(probe, radius);
    Point touched =
        stop.equals(probe.to()) ? null : now.obstacles().nearest(stop, radius + 0.01).orElse(null);
    if (touched == null) {
      return Push.none("its probe of {0~} px is clear", probe.length());
    }
    double free = now.at().distanceTo(stop);
    Point outward = stop.minus(touched).withLength(1);
    // Head on, the push would only brake. So the push also goes along the obstacle, the way that
    // the tank leans.
    Point along = outward.quarterTurned().times(outward.cross(now.velocity()) > 0 ? 1 : -1);
    return Push.of(
        outward.plus(along).withLength(speed * (1 - free / probe.length())),
        List.of(touched),
        "its probe of {0~} px touches an obstacle after {1~} px",
        probe.length(),
        free);
  }
}
