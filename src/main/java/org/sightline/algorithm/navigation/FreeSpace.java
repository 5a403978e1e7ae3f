package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Cancellation;
import org.sightline.world.Limits;
import org.sightline.world.terrain.Terrain;
import org.sightline.world.terrain.WallBlocks;

/**
 * Where the centre of a round body can be: the map, less its obstacles grown by the body's radius.
 *
 * @param regions the connected parts of the free space
 */
public record FreeSpace(double radius, List<Polygon> regions) {
  /** The least and the most pixels by which the polygon that stands for a body is larger. */
  private static final double LEAST_SPARE = 0.25;

  private static final double MOST_SPARE = 1.9;

  /** Corners are rounded to a millionth of a pixel, so that shapes which touch leave no crack. */
  static final PrecisionModel PRECISION = new PrecisionModel(1e6);

  static FreeSpace of(Terrain terrain, double radius) throws TooIntricate {
    List<Box> walls = WallBlocks.of(terrain.asItStands());
    List<Polygon> shapes = terrain.obstacles().shapePolygons();
    if (walls.size() + shapes.stream().mapToInt(Polygon::getNumPoints).sum()
        > Limits.OBSTACLE_PARTS) {
      throw new TooIntricate("obstacle part", Limits.OBSTACLE_PARTS);
    }
    List<Point> body = body(radius);
    List<Geometry> grown = new ArrayList<>();
    walls.forEach(wall -> grown.add(swept(body, wall.corners())));
    shapes.forEach(shape -> grown.addAll(grown(shape, body)));
    Box room =
        terrain.scenario().bounds().grown(-body.stream().mapToDouble(Point::x).max().orElseThrow());
    if (room.width() <= 0 || room.height() <= 0) {
      return new FreeSpace(radius, List.of());
    }
    Geometry free =
        OverlayNG.overlay(
            Jts.polygon(room.corners()),
            Jts.union(grown, Cancellation::check),
            OverlayNG.DIFFERENCE,
            PRECISION);
    return new FreeSpace(
        radius, Jts.polygons(free.norm()).stream().map(FreeSpace::withoutFlatCorners).toList());
  }

  /**
   * Returns the regular polygon with the fewest corners that stays close to the body's circle. A
   * mitred outline would stick out farther, and close diagonal gaps that the body fits.
   */
  private static List<Point> body(double radius) {
    if (radius == 0) {
      return List.of(new Point(0, 0));
    }
    double toSide = inSixtyFourths(radius + LEAST_SPARE);
    for (int sides = 4; ; sides += 4) {
      double half = 180.0 / sides;
      double toCorner = toSide / Headings.unit(half).x();
      if (toCorner <= radius + MOST_SPARE) {
        return IntStream.range(0, sides)
            .mapToObj(i -> Headings.unit((2 * i + 1) * half).times(toCorner))
            .map(corner -> new Point(inSixtyFourths(corner.x()), inSixtyFourths(corner.y())))
            .toList();
      }
    }
  }

  /** Rounds to 1/64 px. Such numbers add up exactly, so the sides of grown tiles stay in line. */
  private static double inSixtyFourths(double length) {
    return Math.rint(length * 64) / 64;
  }

  private static List<Geometry> grown(Polygon shape, List<Point> body) {
    if (body.size() == 1) {
      return List.of(shape);
    }
    if (shape.convexHull().getNumPoints() == shape.getNumPoints()) {
      return List.of(swept(body, Jts.corners(shape.getExteriorRing())));
    }
    List<Geometry> parts = new ArrayList<>(List.of(shape));
    for (LinearRing ring : Jts.rings(shape)) {
      List<Point> corners = Jts.corners(ring);
      for (int i = 0; i < corners.size(); i++) {
        parts.add(swept(body, List.of(corners.get(i), corners.get((i + 1) % corners.size()))));
      }
    }
    return parts;
  }

  /** Returns the area that the body covers as its centre moves over a convex figure. */
  private static Geometry swept(List<Point> body, List<Point> figure) {
    return new ConvexHull(
            figure.stream()
                .flatMap(corner -> body.stream().map(corner::plus))
                .map(Jts::coordinate)
                .toArray(Coordinate[]::new),
            Jts.FACTORY)
        .getConvexHull();
  }

  private static Polygon withoutFlatCorners(Polygon region) {
    List<LinearRing> rings =
        Jts.rings(region).stream()
            .map(ring -> Jts.polygon(bends(Jts.corners(ring))).getExteriorRing())
            .toList();
    return Jts.FACTORY.createPolygon(
        rings.get(0), rings.subList(1, rings.size()).toArray(LinearRing[]::new));
  }

  private static List<Point> bends(List<Point> ring) {
    int size = ring.size();
    return IntStream.range(0, size)
        .filter(
            i ->
                Turn.of(ring.get((i + size - 1) % size), ring.get(i), ring.get((i + 1) % size))
                    != 0)
        .mapToObj(ring::get)
        .toList();
  }
}
