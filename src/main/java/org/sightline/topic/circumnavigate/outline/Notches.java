package org.sightline.topic.circumnavigate.outline;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.sightline.geometry.Jts;

/**
 * Fills the narrow notches of a finely drawn shape. The outline would pass over them anyway, and
 * growing them takes time that rises with the square of their number.
 */
final class Notches {
  private static final int FEWEST_POINTS = 1000;

  private Notches() {}

  /** Returns a polygon that covers the shape. No notch wider than {@code mouth} is filled. */
  static Polygon filled(Polygon shape, double mouth) {
    if (shape.getNumPoints() < FEWEST_POINTS) {
      return shape;
    }
    List<LinearRing> rings =
        Jts.rings((Polygon) shape.norm()).stream().map(ring -> filled(ring, mouth)).toList();
    return Jts.FACTORY.createPolygon(
        rings.get(0), rings.subList(1, rings.size()).toArray(LinearRing[]::new));
  }

  /** In JTS's normal form every ring turns counter-clockwise where the shape is concave. */
  private static LinearRing filled(LinearRing ring, double mouth) {
    List<Coordinate> kept = new ArrayList<>();
    for (Coordinate next : ring.getCoordinates()) {
      while (kept.size() > 1
          && kept.get(kept.size() - 2).distance(next) <= mouth
          && Orientation.index(kept.get(kept.size() - 2), kept.get(kept.size() - 1), next)
              != Orientation.CLOCKWISE) {
        kept.remove(kept.size() - 1);
      }
      kept.add(next);
    }
    return kept.size() < 4 ? ring : Jts.FACTORY.createLinearRing(kept.toArray(Coordinate[]::new));
  }
}
