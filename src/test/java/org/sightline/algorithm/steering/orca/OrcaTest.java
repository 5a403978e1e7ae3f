package org.sightline.algorithm.steering.orca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/** The geometry of ORCA, against trying every velocity of a fine grid. */
class OrcaTest {
  private static final double SPEED = 2;
  private static final List<Point> VELOCITIES = velocities();

  private static List<Point> velocities() {
    List<Point> all = new ArrayList<>();
    for (int x = -60; x <= 60; x++) {
      for (int y = -60; y <= 60; y++) {
        if (x * x + y * y <= 3600) {
          all.add(new Point(x, y).times(SPEED / 60));
        }
      }
    }
    return all;
  }

  private static Point upTo(Random random, double length) {
    return Headings.unit(360 * random.nextDouble()).times(length * random.nextDouble());
  }

  private static List<HalfPlane> planes(Random random) {
    return Stream.generate(
            () -> new HalfPlane(upTo(random, SPEED), Headings.unit(360 * random.nextDouble())))
        .limit(1 + random.nextInt(6))
        .toList();
  }

  private static double worst(List<HalfPlane> planes, Point velocity) {
    return planes.stream()
        .mapToDouble(plane -> plane.point().minus(velocity).dot(plane.normal()))
        .max()
        .orElseThrow();
  }

  @Property(tries = 150, seed = "1")
  void noAllowedVelocityIsNearerThanTheOneChosen(@ForAll long seed) {
    Random random = new Random(seed);
    List<HalfPlane> planes = planes(random);
    Point wanted = upTo(random, 1.5 * SPEED);
    Optional<Point> chosen = LinearProgram.nearest(wanted, SPEED, planes);
    double nearest =
        VELOCITIES.stream()
            .filter(each -> worst(planes, each) <= 0)
            .mapToDouble(wanted::distanceTo)
            .min()
            .orElse(Double.POSITIVE_INFINITY);
    assertThat(chosen.map(wanted::distanceTo).orElse(Double.POSITIVE_INFINITY))
        .isLessThanOrEqualTo(nearest + 1e-9);
    chosen.ifPresent(
        velocity -> {
          assertThat(velocity.length()).isLessThanOrEqualTo(SPEED + 1e-9);
          assertThat(worst(planes, velocity)).isLessThanOrEqualTo(1e-8);
        });
  }

  @Property(tries = 150, seed = "2")
  void whereNoneIsAllowedNoneIsLessFarOutside(@ForAll long seed) {
    Random random = new Random(seed);
    List<HalfPlane> planes = planes(random);
    HalfPlane wall = new HalfPlane(new Point(0.5, 0), new Point(-1, 0));
    Point chosen = LinearProgram.leastOutside(upTo(random, SPEED), SPEED, List.of(wall), planes);
    double least =
        VELOCITIES.stream()
            .filter(each -> each.x() <= 0.5)
            .mapToDouble(each -> worst(planes, each))
            .min()
            .orElseThrow();
    assertThat(chosen.x()).isLessThanOrEqualTo(0.5 + 1e-8);
    assertThat(worst(planes, chosen)).isLessThanOrEqualTo(Math.max(0, least) + 1e-3);
  }

  @Property(tries = 300, seed = "3")
  void theConeHoldsTheVelocitiesThatHitAndTheEscapeJustGrazes(@ForAll long seed) {
    Random random = new Random(seed);
    Point offset = Headings.unit(360 * random.nextDouble()).times(27 + 150 * random.nextDouble());
    Point other = upTo(random, SPEED);
    Point own = upTo(random, SPEED);
    VelocityObstacle.Escape escape =
        new VelocityObstacle(offset, 26, other, 60).escape(own, () -> new Point(0, 1));
    assertThat(escape.isFromInside())
        .isEqualTo(new Segment(Point.ZERO, own.minus(other).times(60)).distanceTo(offset) < 26);
    assertThat(
            new Segment(Point.ZERO, own.plus(escape.change()).minus(other).times(60))
                .distanceTo(offset))
        .isCloseTo(26, within(1e-6));
  }
}
