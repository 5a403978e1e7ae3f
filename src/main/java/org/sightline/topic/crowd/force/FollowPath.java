package org.sightline.topic.crowd.force;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.PaintedPath;

/** Seeks the point of a painted path that lies some way ahead of the point nearest the tank. */
final class FollowPath {
  private FollowPath() {}

  static Push push(Situation now, @Nullable String id, double range) {
    PaintedPath path =
        now.scenario().paths().stream()
            .filter(each -> id == null || each.id().equals(id))
            .findFirst()
            .orElse(null);
    if (path == null) {
      return Push.none("no path has been painted");
    }
    List<Point> points = path.tiles().stream().map(now.scenario()::centreOf).toList();
    int legs = path.loop() ? points.size() : points.size() - 1;
    IntFunction<Segment> legAt =
        leg -> new Segment(points.get(leg % points.size()), points.get((leg + 1) % points.size()));
    int leg =
        IntStream.range(0, legs)
            .boxed()
            .min(Comparator.comparingDouble(each -> legAt.apply(each).distanceTo(now.at())))
            .orElse(0);
    Point nearest = legAt.apply(leg).nearestTo(now.at());
    Point ahead = nearest;
    int end = path.loop() ? leg + legs : legs;
    for (double left = range; left > 0 && leg < end; leg++) {
      Point next = legAt.apply(leg).to();
      double length = ahead.distanceTo(next);
      ahead = ahead.toward(next, left);
      left -= length;
    }
    // At the end of an open path the point stops moving on, so the tank slows.
    Point desired =
        ahead.minus(now.at()).times(2 * now.tank().speed() / range).limited(now.tank().speed());
    return Push.of(
        now.steerTo(desired),
        List.of(ahead),
        "it is {0~} px from the path, and seeks the point {1~} px further along",
        nearest.distanceTo(now.at()),
        range);
  }
}
