package org.sightline.topic.squad.driving.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class HungarianProperties {
  @Property(seed = "3105", tries = 200)
  void theHungarianMethodIsAsCheapAsTryingEveryAssignment(@ForAll long seed) {
    Random random = new Random(seed);
    int columns = 1 + random.nextInt(6);
    long[][] costs = new long[1 + random.nextInt(columns)][];
    Arrays.setAll(costs, row -> random.longs(columns, 0, 12).toArray());
    int[] assigned = Hungarian.assign(costs);
    assertThat(assigned).doesNotHaveDuplicates();
    assertThat(IntStream.range(0, costs.length).mapToLong(row -> costs[row][assigned[row]]).sum())
        .isEqualTo(cheapest(costs, 0, 0));
  }

  private static long cheapest(long[][] costs, int row, int usedColumns) {
    return row == costs.length
        ? 0
        : IntStream.range(0, costs[row].length)
            .filter(column -> (usedColumns >> column & 1) == 0)
            .mapToLong(
                column -> costs[row][column] + cheapest(costs, row + 1, usedColumns | 1 << column))
            .min()
            .orElseThrow();
  }
}
