package org.sightline.topic.circumnavigate.outline;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.geometry.Point;

/**
 * Walls and shapes that are too close to pass between, and so have one outline.
 *
 * @param id 0 for all that is joined to the map's edge; otherwise it follows the order of the map
 */
public record ObstacleGroup(int id, List<Ring> rings) {
  public static String name(int id) {
    return id == 0 ? "the map's edge" : "obstacle " + id;
  }

  /** Returns the nearest point of each side, nearest first. */
  public Stream<Ring.Spot> spotsNear(Point point) {
    return rings.stream()
        .flatMap(ring -> ring.spots(point))
        .sorted(Comparator.comparingDouble(spot -> spot.at().distanceTo(point)));
  }

  public Ring.Spot nearest(Point point) {
    return rings.stream()
        .map(ring -> ring.nearest(point))
        .min(Comparator.comparingDouble(spot -> spot.at().distanceTo(point)))
        .orElseThrow();
  }
}
