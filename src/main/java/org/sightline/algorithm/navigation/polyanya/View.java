package org.sightline.algorithm.navigation.polyanya;

import java.util.ArrayList;
import java.util.List;
import org.sightline.geometry.Point;

/**
 * A polygon as a node's root sees it through the node's interval. Each part is a convex outline,
 * which is empty if there is no such part.
 */
public record View(
    List<Point> polygon, List<Point> inSight, List<Point> pastLeft, List<Point> pastRight) {
  static View of(Node node, List<Point> polygon) {
    if (node.edgeOn()) {
      return new View(polygon, polygon, List.of(), List.of());
    }
    Ray left = node.interval().leftRayFrom(node.root().at());
    Ray right = node.interval().rightRayFrom(node.root().at());
    return new View(
        polygon,
        part(part(polygon, left, 1), right, -1),
        part(polygon, left, -1),
        part(polygon, right, 1));
  }

  /** Returns the part of a convex polygon on one side of a ray: 1 for right, and -1 for left. */
  private static List<Point> part(List<Point> polygon, Ray ray, int side) {
    List<Point> part = new ArrayList<>();
    for (int i = 0; i < polygon.size(); i++) {
      Point corner = polygon.get(i);
      Point next = polygon.get((i + 1) % polygon.size());
      if (ray.sideOf(corner) != -side) {
        part.add(corner);
      }
      if (ray.sideOf(corner) * ray.sideOf(next) < 0) {
        part.add(ray.crossing(corner, next));
      }
    }
    return polygon.stream().anyMatch(corner -> ray.sideOf(corner) == side) ? part : List.of();
  }
}
