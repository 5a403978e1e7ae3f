package org.sightline.algorithm.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.sightline.Maps;
import org.sightline.algorithm.navigation.mesh.Triangulation;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.Terrain;

/** The mesh that a large map gets, against the free space that JTS works out by its overlays. */
class MeshProperties {
  /** A point, bodies narrower than a tile, one that is exactly as wide, and wider ones. */
  private static final double[] RADII = {0, 0, 3, 12, 15.75, 16, 24, 40, 70};

  @Property(seed = "3201", tries = 150, shrinking = ShrinkingMode.OFF)
  void trianglesAndPolygonsTileTheFreeSpace(@ForAll long seed) throws TooIntricate {
    Random random = new Random(seed);
    double radius = RADII[random.nextInt(RADII.length)];
    Scenario map = radius < 16 ? Maps.noise(random, 14, 10, 0) : blocks(random);
    map = Maps.withStars(random, map, random.nextBoolean() ? 0 : random.nextInt(4));
    FreeSpace free = FreeSpace.of(new Terrain(map), radius);
    Geometry expected = Jts.FACTORY.createMultiPolygon(free.regions().toArray(new Polygon[0]));
    NavMesh triangles = NavMesh.of(Triangulation.of(free.outlines()));
    IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(expected);
    for (NavMesh mesh : List.of(triangles, Merging.of(triangles, radius, Recorder.OFF))) {
      assertWellFormed(mesh);
      assertThat(area(mesh)).isCloseTo(expected.getArea(), within(1e-2));
      assertThat(mesh.wallLength()).isCloseTo(expected.getLength(), within(1e-2));
      for (int i = 0; i < 50; i++) {
        Point point = Maps.anywhere(random, map);
        assertThat(mesh.polygonsAt(point))
            .hasSize(locator.locate(Jts.coordinate(point)) == Location.INTERIOR ? 1 : 0);
      }
    }
  }

  /** An edge is Delaunay if the two angles that face it add up to at most 180°. */
  @Property(seed = "3202", tries = 40, shrinking = ShrinkingMode.OFF)
  void everySharedSideIsDelaunay(@ForAll long seed, @ForAll boolean wide) throws TooIntricate {
    Random random = new Random(seed);
    NavMesh mesh = traced(Maps.withStars(random, blocks(random), 3), wide ? 9 : 0);
    for (int side = 0; side < mesh.sideCount(); side++) {
      if (mesh.twin(side) > side) {
        assertThat(angleFacing(mesh, side) + angleFacing(mesh, mesh.twin(side)))
            .isLessThan(Math.PI + 1e-6);
      }
    }
  }

  @Example
  void tilesThatTouchAtACornerAreNotJoined() throws TooIntricate {
    NavMesh mesh = traced(Maps.of(".#", "#."), 0);
    assertThat(mesh.polygonCount()).isEqualTo(4);
    assertThat(mesh.wallLength()).isEqualTo(8 * 32);
  }

  @Example
  void aMapWithNoRoomHasNoPolygons() throws TooIntricate {
    assertThat(traced(Maps.of("##", "##"), 0).polygonsAt(new Point(9, 9))).isEmpty();
    assertThat(traced(Maps.of("###", "#.#", "###"), 60).polygonCount()).isZero();
  }

  /** By Euler's formula, n corners round h holes make n + 2h − 2 triangles. */
  @Example
  void aLargeMapIsCutAtItsOwnCornersOnly() throws TooIntricate {
    Scenario map = Maps.empty(81, 81);
    for (int pillar = 0; pillar < 1600; pillar++) {
      map = Maps.withBlock(map, 1 + 2 * (pillar % 40), 1 + 2 * (pillar / 40), 1, 1);
    }
    NavMesh mesh = Triangles.of(FreeSpace.of(new Terrain(map), 0), map.tileSize());
    assertThat(mesh.polygonCount()).isEqualTo((4 + 4 * 1600) + 2 * 1600 - 2);
    assertThat(area(mesh)).isEqualTo((81 * 81 - 1600) * 32 * 32);
  }

  private static NavMesh traced(Scenario map, double radius) throws TooIntricate {
    return NavMesh.of(Triangulation.of(FreeSpace.of(new Terrain(map), radius).outlines()));
  }

  private static Scenario blocks(Random random) {
    Scenario map = Maps.empty(20, 14);
    for (int block = 0; block < 12; block++) {
      map =
          Maps.withBlock(
              map,
              random.nextInt(18),
              random.nextInt(12),
              1 + random.nextInt(3),
              1 + random.nextInt(3));
    }
    return map;
  }

  private static void assertWellFormed(NavMesh mesh) {
    assertThat(IntStream.range(0, mesh.polygonCount()).mapToObj(mesh::corners))
        .allMatch(NavMesh::isConvex);
    assertThat(IntStream.range(0, mesh.sideCount()).filter(side -> mesh.twin(side) != NavMesh.WALL))
        .allMatch(
            side ->
                mesh.twin(mesh.twin(side)) == side
                    && mesh.segment(mesh.twin(side))
                        .equals(new Segment(mesh.to(side), mesh.from(side))));
  }

  /** Returns the area by the shoelace formula, which counts a counter-clockwise polygon as less. */
  private static double area(NavMesh mesh) {
    return IntStream.range(0, mesh.sideCount())
        .mapToDouble(side -> mesh.from(side).cross(mesh.to(side)) / 2)
        .sum();
  }

  private static double angleFacing(NavMesh mesh, int side) {
    Point apex = mesh.from(mesh.previous(side));
    Point one = mesh.from(side).minus(apex);
    Point other = mesh.to(side).minus(apex);
    return Math.atan2(one.cross(other), one.dot(other));
  }
}
