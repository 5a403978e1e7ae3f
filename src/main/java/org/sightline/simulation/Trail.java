package org.sightline.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.geometry.Point;

/** Where a tank has driven, kept as the corners of its way and thinned so as to stay small. */
final class Trail {
  private static final int MOST_CORNERS = 4096;

  private record Corner(int frame, Point at) {}

  private List<Corner> corners = new ArrayList<>();
  private Point at;
  private Point direction = new Point(0, 0);

  Trail(Point start) {
    at = start;
  }

  void extend(int frame, Point to) {
    if (to.equals(at)) {
      return;
    }
    Point now = to.minus(at).times(1 / at.distanceTo(to));
    if (now.distanceTo(direction) > 1e-6) {
      corners.add(new Corner(frame - 1, at));
      direction = now;
    }
    at = to;
    if (corners.size() > MOST_CORNERS) {
      List<Corner> all = corners;
      corners =
          IntStream.range(0, all.size())
              .filter(i -> i % 2 == 0)
              .mapToObj(all::get)
              .collect(Collectors.toCollection(ArrayList::new));
    }
  }

  /**
   * Returns a copy of the trail that can grow on from a frame, in which the tank is at {@code end}.
   */
  Trail cutAt(int frame, Point end) {
    Trail cut = new Trail(end);
    corners.stream().takeWhile(corner -> corner.frame() < frame).forEach(cut.corners::add);
    return cut;
  }

  /** Returns the trail up to a frame, in which the tank is at {@code end}. */
  List<Point> upTo(int frame, Point end) {
    return Stream.concat(
            corners.stream().takeWhile(corner -> corner.frame() < frame).map(Corner::at),
            Stream.of(end))
        .toList();
  }
}
