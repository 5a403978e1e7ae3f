package org.sightline.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The grid's search, against measuring the distance to every point. */
class PointGridTest {
  /** Whole tens put many points on one spot, and many at exactly the reach. */
  private static Point place(Random random, int tens) {
    return new Point(random.nextInt(2 * tens) - tens, random.nextInt(2 * tens) - tens).times(10);
  }

  @Property(tries = 300, seed = "1")
  void findsEachPointInReachOnceWithItsExactDistance(@ForAll long seed) {
    Random random = new Random(seed);
    List<Point> points =
        Stream.generate(() -> place(random, 15)).limit(random.nextInt(200)).toList();
    Point centre = place(random, 20);
    double reach = 10 * (random.nextInt(20) - 1);
    List<Integer> found = new ArrayList<>();
    new PointGrid(points, 48)
        .forEachWithin(
            centre,
            reach,
            (index, distance) -> {
              found.add(index);
              assertThat(distance).isEqualTo(points.get(index).distanceTo(centre));
            });
    assertThat(found)
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, points.size())
                .filter(index -> points.get(index).distanceTo(centre) <= reach)
                .boxed()
                .toList());
  }
}
