package org.sightline.algorithm.vision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.LinearRing;
import org.sightline.MapArbitraries;
import org.sightline.MapArbitraries.Place;
import org.sightline.MapArbitraries.ShapedMap;
import org.sightline.MapProviders;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.terrain.Obstacles;

class SightProperties implements MapProviders {
  @Provide
  Arbitrary<ShapedMap> clutteredMap() {
    return MapArbitraries.withShapes(MapArbitraries.walls(12, 9), 2);
  }

  /** Half are exactly through both tiles' far corners. */
  @Provide
  Arbitrary<Double> slant() {
    return Arbitraries.oneOf(Arbitraries.just(45.0), MapArbitraries.between(1, 89));
  }

  @Provide
  Arbitrary<Double> length() {
    return MapArbitraries.between(1, 56);
  }

  @Provide
  Arbitrary<Integer> cone() {
    return Arbitraries.frequencyOf(
        Tuple.of(1, Arbitraries.just(180)), Tuple.of(3, MapArbitraries.evenly(1, 179)));
  }

  private static boolean notices(
      Obstacles obstacles, Guard guard, Point eye, double heading, Point player) {
    return Look.at(obstacles, guard, eye, heading, player, 12).result() == Look.Result.NOTICED;
  }

  @Property(seed = "1", tries = 100)
  void sightIsSymmetric(
      @ForAll("clutteredMap") ShapedMap drawn,
      @ForAll("manyPlaces") List<Place> places,
      @ForAll boolean onCentres) {
    Scenario map = drawn.scenario();
    Obstacles obstacles = new Obstacles(map);
    // Lines between centres graze corners exactly, which is where symmetry would break.
    List<Point> points =
        places.stream()
            .map(place -> onCentres ? map.centreOf(place.openCellOn(map.tiles())) : place.on(map))
            .toList();
    for (int i = 1; i < points.size(); i++) {
      Point a = points.get(i - 1);
      Point b = points.get(i);
      assertThat(obstacles.inSight(a, b)).isEqualTo(obstacles.inSight(b, a));
    }
  }

  @Property(seed = "2", tries = 500)
  void conesWorkAcrossZeroAnd360(
      @ForAll @IntRange(min = -40, max = 40) int nearZero,
      @ForAll @IntRange(min = -179, max = 179) int off,
      @ForAll @IntRange(min = 1, max = 180) int cone) {
    Point eye = new Point(160, 160);
    double radians = Math.toRadians(nearZero + off);
    Point player = eye.plus(100 * Math.cos(radians), 100 * Math.sin(radians));
    Guard guard = Guard.DEFAULTS.withCone((double) cone);
    assertThat(
            notices(new Obstacles(Maps.empty(10, 10)), guard, eye, (nearZero + 360) % 360, player))
        .isEqualTo(Math.abs(off) <= cone);
  }

  @Property(seed = "3", tries = 1000)
  void noLineSlipsBetweenWallsThatTouchAtACorner(
      @ForAll("slant") double slant,
      @ForAll("length") double before,
      @ForAll("length") double after,
      @ForAll boolean mirrored) {
    Obstacles obstacles =
        new Obstacles(
            mirrored
                ? Maps.of("....", ".#..", "..#.", "....")
                : Maps.of("....", "..#.", ".#..", "...."));
    double heading = (mirrored ? 90 : 0) + slant;
    Point corner = new Point(64, 64);
    Segment line = new Segment(corner.moved(heading, after), corner.moved(heading, -before));
    assertThat(obstacles.inSight(line.from(), line.to())).isFalse();
    assertThat(obstacles.firstTouch(line)).isPresent();
  }

  @Property(seed = "4", tries = 60)
  void theConeThatIsDrawnAgreesWithTheTest(
      @ForAll("clutteredMap") ShapedMap shaped,
      @ForAll("place") Place place,
      @ForAll("cone") int cone,
      @ForAll @IntRange(max = 359) int heading) {
    Scenario map = shaped.scenario();
    Obstacles obstacles = new Obstacles(map);
    Guard guard = Guard.DEFAULTS.withCone(cone);
    Point eye = place.withRoomOn(map, 4);
    LinearRing edge =
        Jts.polygon(FieldOfView.of(obstacles, eye, heading, guard.cone(), guard.range()))
            .getExteriorRing();
    for (int i = 0; i < 400; i++) {
      // The golden angle spreads the points evenly round the eye.
      Point point = eye.moved(137.508 * i, 230.0 * (i + 0.5) / 400);
      boolean drawn = PointLocation.isInRing(Jts.coordinate(point), edge.getCoordinates());
      if (drawn != notices(obstacles, guard, eye, heading, point)) {
        assertThat(edge.distance(Oracles.line(point, point)))
            .as("pixels from the drawn edge")
            .isLessThan(0.25);
      }
    }
  }
}
