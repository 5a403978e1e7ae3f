package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.sightline.algorithm.navigation.mesh.Crossings;
import org.sightline.algorithm.navigation.mesh.MeshStage;
import org.sightline.algorithm.navigation.mesh.Triangulation;
import org.sightline.algorithm.navigation.mesh.WallOutlines;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.terrain.ShutDoors;
import org.sightline.world.terrain.Terrain;
import org.sightline.world.terrain.WallBlocks;

/** Where the centre of a round body can be: the map, less its obstacles grown by its radius. */
public final class FreeSpace {
  /** The least and the most pixels by which the polygon that stands for a body is larger. */
  private static final double LEAST_SPARE = 0.25;

  private static final double MOST_SPARE = 1.9;

  /** Corners are rounded to a millionth of a pixel, so that shapes which touch leave no crack. */
  static final PrecisionModel PRECISION = new PrecisionModel(1e6);

  /** The most tiles of a small map, and the most blocks of wall and sides of shapes on it. */
  private static final int FEW_TILES = 48 * 32;

  private static final int FEW_PARTS = 1200;

  /** The outlines of a body of this radius, in tiles, cross each other too often to be traced. */
  private static final int WIDEST_TRACED = 2;

  private final Terrain terrain;
  private final double radius;
  private final List<Point> body;
  private final List<Box> walls;
  private final List<Polygon> shapes;
  private final int parts;

  private FreeSpace(Terrain terrain, double radius) {
    this.terrain = terrain;
    this.radius = radius;
    body = body(radius);
    walls = WallBlocks.of(terrain.asItStands());
    shapes = terrain.obstacles().shapePolygons();
    parts = walls.size() + shapes.stream().mapToInt(Polygon::getNumPoints).sum();
  }

  static FreeSpace of(Terrain terrain, double radius) throws TooIntricate {
    FreeSpace free = new FreeSpace(terrain, radius);
    if (free.parts > Limits.OBSTACLE_PARTS) {
      throw new TooIntricate("obstacle part", Limits.OBSTACLE_PARTS);
    }
    return free;
  }

  boolean isSmall() {
    Tiles tiles = terrain.scenario().tiles();
    return tiles.width() * tiles.height() <= FEW_TILES && parts <= FEW_PARTS;
  }

  /** Works out the connected parts of the free space, by joining the grown obstacles one by one. */
  public List<Polygon> regions() {
    Box room =
        terrain.scenario().bounds().grown(-body.stream().mapToDouble(Point::x).max().orElseThrow());
    if (room.width() <= 0 || room.height() <= 0) {
      return List.of();
    }
    Geometry free =
        OverlayNG.overlay(
            Jts.polygon(room.corners()), grownUnion(walls), OverlayNG.DIFFERENCE, PRECISION);
    return Jts.polygons(free.norm()).stream().map(FreeSpace::withoutFlatCorners).toList();
  }

  /**
   * Works out lines that wind clockwise round the free space, as {@link Triangulation} takes them.
   * Walls are traced and not joined, which is far quicker.
   */
  List<List<Point>> outlines() {
    Scenario map = terrain.asItStands();
    if (radius > WIDEST_TRACED * map.tileSize()) {
      return rings(regions().stream().map(Polygon::reverse).toList());
    }
    WallOutlines tracer = new WallOutlines(ShutDoors.asWalls(map), map.tileSize(), body);
    List<List<Point>> crossing = new ArrayList<>(rings(Jts.polygons(grownUnion(List.of()).norm())));
    List<List<Point>> apart = new ArrayList<>();
    (tracer.mayCross() ? crossing : apart).addAll(tracer.trace());
    return Crossings.cut(apart, crossing, PRECISION);
  }

  /** Returns the union of the grown shapes and these blocks of wall, grown. */
  private Geometry grownUnion(List<Box> blocks) {
    List<Geometry> grown = new ArrayList<>();
    blocks.forEach(wall -> grown.add(swept(body, wall.corners())));
    shapes.forEach(shape -> grown.addAll(grown(shape, body)));
    int[] joined = {0};
    return Jts.union(grown, () -> MeshStage.OUTLINES.reached(++joined[0], grown.size()));
  }

  /** Returns the rings of polygons. In JTS's normal form, a polygon is on its rings' left hand. */
  private static List<List<Point>> rings(List<Polygon> polygons) {
    return polygons.stream()
        .flatMap(polygon -> Jts.rings(polygon).stream())
        .map(ring -> Stream.of(ring.getCoordinates()).map(Jts::point).toList())
        .toList();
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
