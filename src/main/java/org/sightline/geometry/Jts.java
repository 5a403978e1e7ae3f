package org.sightline.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.union.UnaryUnionOp;
import org.locationtech.jts.operation.union.UnionStrategy;

/** Conversions to and from the JTS geometry library. */
public final class Jts {
  public static final GeometryFactory FACTORY = new GeometryFactory();

  private Jts() {}

  public static Coordinate coordinate(Point point) {
    return new Coordinate(point.x(), point.y());
  }

  public static Point point(Coordinate coordinate) {
    return new Point(coordinate.x, coordinate.y);
  }

  public static Envelope envelope(Box box) {
    return new Envelope(box.left(), box.right(), box.top(), box.bottom());
  }

  public static LineSegment segment(Segment segment) {
    return new LineSegment(coordinate(segment.from()), coordinate(segment.to()));
  }

  /** Returns a segment as a JTS line, or as a point if the segment has no length. */
  public static Geometry line(Segment segment) {
    return segment.from().equals(segment.to())
        ? FACTORY.createPoint(coordinate(segment.from()))
        : segment(segment).toGeometry(FACTORY);
  }

  /** The polygon with these corners, of which there are at least three. */
  public static Polygon polygon(List<Point> corners) {
    return FACTORY.createPolygon(
        Stream.concat(corners.stream(), Stream.of(corners.get(0)))
            .map(Jts::coordinate)
            .toArray(Coordinate[]::new));
  }

  /** A ring's corners, without the repeat of the first at the end. */
  public static List<Point> corners(LineString ring) {
    return Arrays.stream(ring.getCoordinates())
        .limit(ring.getNumPoints() - 1L)
        .map(Jts::point)
        .toList();
  }

  /** The polygons among the parts of a geometry. */
  public static List<Polygon> polygons(Geometry geometry) {
    List<Polygon> polygons = new ArrayList<>();
    PolygonExtracter.getPolygons(geometry, polygons);
    polygons.removeIf(Polygon::isEmpty);
    return polygons;
  }

  /** A polygon's outer ring, then its holes. */
  public static List<LinearRing> rings(Polygon polygon) {
    return Stream.concat(
            Stream.of(polygon.getExteriorRing()),
            IntStream.range(0, polygon.getNumInteriorRing()).mapToObj(polygon::getInteriorRingN))
        .toList();
  }

  /** Valid polygons that cover all that a ring encloses, even if it crosses itself. */
  public static List<Polygon> enclosedBy(List<Point> corners) {
    Polygon drawn = polygon(corners);
    return polygons(drawn.isValid() ? drawn : GeometryFixer.fix(drawn));
  }

  /** Returns the union of the parts. That may take long, so {@code between} runs at each step. */
  public static Geometry union(List<? extends Geometry> parts, Runnable between) {
    UnaryUnionOp union = new UnaryUnionOp(parts, FACTORY);
    union.setUnionFunction(
        new UnionStrategy() {
          @Override
          public Geometry union(Geometry one, Geometry other) {
            between.run();
            return OverlayNGRobust.overlay(one, other, OverlayNG.UNION);
          }

          @Override
          public boolean isFloatingPrecision() {
            return true;
          }
        });
    return parts.isEmpty() ? FACTORY.createPolygon() : union.union();
  }
}
