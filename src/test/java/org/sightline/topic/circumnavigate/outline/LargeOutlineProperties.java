package org.sightline.topic.circumnavigate.outline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.sightline.MapArbitraries;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.terrain.WallBlocks;

/** The short cuts for large obstacles, against JTS's general union and buffer. */
class LargeOutlineProperties {
  @Provide
  Arbitrary<Tiles> walls() {
    return MapArbitraries.walls(14, 12);
  }

  @Property(seed = "1", tries = 80)
  void boxesAreUnitedAsJtsUnitesThem(
      @ForAll("walls") Tiles tiles, @ForAll @IntRange(min = 1, max = 20) int margin) {
    List<Box> boxes =
        WallBlocks.of(Scenario.of(tiles)).stream().map(box -> box.grown(margin)).toList();
    Assume.that(!boxes.isEmpty());
    for (Polygon expected :
        Jts.polygons(
            OverlayNGRobust.union(
                boxes.stream().map(box -> Jts.FACTORY.toGeometry(Jts.envelope(box))).toList()))) {
      Polygon united =
          BoxUnion.of(
              boxes.stream()
                  .filter(
                      box ->
                          expected.contains(Jts.FACTORY.createPoint(Jts.coordinate(box.centre()))))
                  .toList());
      assertThat(united.isValid()).isTrue();
      assertThat(united.symDifference(expected).getArea()).isLessThan(0.05);
    }
  }

  @Property(seed = "2", tries = 8)
  void fillingNotchesLosesNothingAndAddsLittleToAnOutline(
      @ForAll @Size(1200) List<@IntRange(max = 8) Integer> depths) {
    Polygon shape =
        Jts.polygon(
            IntStream.range(0, 1200)
                .mapToObj(i -> new Point(0, 0).moved(0.3 * i, 400 - depths.get(i)))
                .toList());
    Polygon filled = Notches.filled(shape, 7);
    assertThat(filled.buffer(1e-6).covers(shape)).isTrue();
    assertThat(shape.buffer(15).covers(filled.buffer(14))).isTrue();
  }
}
