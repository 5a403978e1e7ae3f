package org.sightline.topic.segments;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.locationtech.jts.geom.Geometry;
import org.sightline.MapArbitraries;
import org.sightline.Oracles;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Lab;
import org.sightline.world.behaviour.Intersection;

class SegmentProperties {

  /**
   * On a tiny lattice nearly every case is degenerate: vertical, collinear, touching or a point.
   */
  @Provide
  Arbitrary<Lab> degenerate() {
    return labs(MapArbitraries.evenly(0, 3).map(step -> step * 0.1));
  }

  @Provide
  Arbitrary<Lab> general() {
    return labs(MapArbitraries.between(0, 200));
  }

  @Provide
  Arbitrary<Lab> any() {
    return Arbitraries.oneOf(degenerate(), general());
  }

  private static Arbitrary<Lab> labs(Arbitrary<Double> coordinates) {
    Arbitrary<Point> points = Combinators.combine(coordinates, coordinates).as(Point::new);
    return Combinators.combine(points, points, points, points, Arbitraries.of(false, true))
        .as((a, b, c, d, tile) -> new Lab(a, b, c, d, tile, Intersection.ORIENTATION))
        .withoutEdgeCases();
  }

  private static boolean byJts(Lab lab) {
    Geometry other =
        lab.tile()
            ? Jts.FACTORY.toGeometry(Jts.envelope(lab.box()))
            : Oracles.line(lab.c(), lab.d());
    return Oracles.line(lab.a(), lab.b()).intersects(other);
  }

  @Property(seed = "1", tries = 3000)
  void orientationAgreesWithJts(@ForAll("any") Lab lab) {
    MethodResult result = MethodResult.of(lab, Intersection.ORIENTATION);
    assertThat(result.hit()).isEqualTo(byJts(lab));
    assertThat(result.isRight()).isTrue();
  }

  @Property(seed = "2", tries = 500)
  void boxesNeverLoseAHitAndSlopesAreRightAwayFromTheSpecialCases(@ForAll("general") Lab lab) {
    assertThat(MethodResult.of(lab, Intersection.SLOPE).hit()).isEqualTo(byJts(lab));
    assertThat(MethodResult.of(lab, Intersection.BOXES).hit() || !byJts(lab)).isTrue();
  }

  @Property(seed = "3", tries = 600)
  void everyStepHasASentenceAndEveryWrongAnswerAReason(
      @ForAll("degenerate") Lab lab, @ForAll Intersection method) {
    MethodResult result = MethodResult.of(lab, method);
    assertThat(result.fault().isPresent()).isEqualTo(result.hit() != byJts(lab));
    assertThat(
            IntStream.range(0, result.trace().size())
                .mapToObj(step -> result.trace().step(step).narration()))
        .allMatch(sentence -> sentence.endsWith("."));
  }
}
