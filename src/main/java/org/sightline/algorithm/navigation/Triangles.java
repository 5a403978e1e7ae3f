package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;
import org.sightline.algorithm.navigation.mesh.Triangulation;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Cancellation;

/** The constrained Delaunay triangles of the free space. */
final class Triangles {
  /**
   * JTS slows down sharply past this many corners, so a larger region is first cut into squares.
   */
  private static final int MOST_AT_ONCE = 600;

  private Triangles() {}

  /**
   * Triangulates the free space. Where corners lie on one circle, as those of tiles do, two methods
   * choose different triangles. Stored runs rest on JTS's choice, so a small map keeps to that.
   */
  static NavMesh of(FreeSpace free, int tileSize) {
    return free.isSmall()
        ? byEarClipping(free, tileSize)
        : NavMesh.of(Triangulation.of(free.outlines()));
  }

  /** Triangulates with JTS. A region of many corners is first cut along the lines between tiles. */
  private static NavMesh byEarClipping(FreeSpace free, int tileSize) {
    List<List<Point>> triangles = new ArrayList<>();
    for (Polygon region : free.regions()) {
      for (Polygon part :
          region.getNumPoints() > MOST_AT_ONCE ? cut(region, tileSize) : List.of(region)) {
        Cancellation.check();
        for (Tri triangle : new ConstrainedDelaunayTriangulator(part).getTriangles()) {
          triangles.add(
              IntStream.range(0, 3).mapToObj(triangle::getCoordinate).map(Jts::point).toList());
        }
      }
    }
    return NavMesh.of(triangles, Set.of());
  }

  /** Cuts a region into squares, all at once, so that neighbouring squares share their corners. */
  private static List<Polygon> cut(Polygon region, int tileSize) {
    Envelope bounds = region.getEnvelopeInternal();
    double side =
        tileSize
            * Math.ceil(
                Math.sqrt(bounds.getArea() * MOST_AT_ONCE / 2 / region.getNumPoints()) / tileSize);
    List<Geometry> lines = new ArrayList<>();
    for (double x = Math.ceil(bounds.getMinX() / side) * side; x < bounds.getMaxX(); x += side) {
      lines.add(
          Jts.line(
              new Segment(new Point(x, bounds.getMinY() - 1), new Point(x, bounds.getMaxY() + 1))));
    }
    for (double y = Math.ceil(bounds.getMinY() / side) * side; y < bounds.getMaxY(); y += side) {
      lines.add(
          Jts.line(
              new Segment(new Point(bounds.getMinX() - 1, y), new Point(bounds.getMaxX() + 1, y))));
    }
    Polygonizer faces = new Polygonizer();
    faces.add(
        OverlayNG.overlay(
            region.getBoundary(),
            Jts.FACTORY.buildGeometry(lines),
            OverlayNG.UNION,
            FreeSpace.PRECISION));
    Cancellation.check();
    IndexedPointInAreaLocator inside = new IndexedPointInAreaLocator(region);
    return Jts.polygons(faces.getGeometry().norm()).stream()
        .filter(face -> inside.locate(face.getInteriorPoint().getCoordinate()) == Location.INTERIOR)
        .toList();
  }
}
