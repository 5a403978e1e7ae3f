package org.sightline.course.check.diagnosis;

import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.TestResult;

/** One student's search on a small map. Its cells are numbered, which makes replays quick. */
final class Observed {
  final TestResult result;
  final Cell[] cells;
  final int[][] neighbours;
  final int[] expanded;
  final int[] path;
  final int start;
  final int goal;

  /** Whether an expansion that changes nothing may have gone unseen. */
  final boolean hasGaps;

  Observed(TestResult result) {
    this.result = result;
    TestCase trip = result.testCase();
    int width = trip.tiles().width();
    ToIntFunction<Cell> number = cell -> cell.y() * width + cell.x();
    cells =
        IntStream.range(0, trip.area())
            .mapToObj(i -> new Cell(i % width, i / width))
            .toArray(Cell[]::new);
    neighbours =
        Stream.of(cells)
            .map(cell -> result.trip().neighbours(cell).stream().mapToInt(number).toArray())
            .toArray(int[][]::new);
    expanded =
        result.expanded().stream().filter(result.trip().grid()::isOpen).mapToInt(number).toArray();
    path = result.run().path().stream().mapToInt(number).toArray();
    start = number.applyAsInt(trip.start());
    goal = number.applyAsInt(trip.goal());
    hasGaps = !result.run().calledNeighbours();
  }
}
