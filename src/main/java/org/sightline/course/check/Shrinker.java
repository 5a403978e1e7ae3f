package org.sightline.course.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.world.Direction;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.CodeUse;

/** Makes a failing test case smaller and plainer, for as long as the code still fails on it. */
final class Shrinker {
  static final Comparator<TestCase> SMALLEST =
      Comparator.comparingInt(TestCase::area)
          .thenComparingLong(
              testCase -> testCase.tiles().toString().chars().filter(tile -> tile != '.').count());

  private Shrinker() {}

  /** Stops when no single change gives a case that still fails, or after {@code mostTries}. */
  static TestCase shrink(TestCase failing, Predicate<TestCase> fails, int mostTries) {
    TestCase best = failing;
    int tries = 0;
    for (boolean shrunk = true; shrunk; ) {
      shrunk = false;
      for (UnaryOperator<TestCase> change : changes(best)) {
        TestCase simpler = change.apply(best);
        if (!simpler.equals(best) && tries++ < mostTries && fails.test(simpler)) {
          best = simpler;
          shrunk = true;
        }
      }
    }
    return best;
  }

  /**
   * Lists the changes to try. Rows and columns go from the last to the first, so that removing one
   * does not renumber the next. A change that does not apply returns the test case as it was.
   */
  private static List<UnaryOperator<TestCase>> changes(TestCase now) {
    List<UnaryOperator<TestCase>> changes = new ArrayList<>();
    changes.add(testCase -> testCase.withUse(CodeUse.NEW_OBJECT));
    for (Direction way : Direction.values()) {
      changes.add(testCase -> nearer(testCase, way.from(testCase.start()), testCase.goal()));
      changes.add(testCase -> nearer(testCase, testCase.start(), way.from(testCase.goal())));
    }
    for (int line = Math.max(now.tiles().width(), now.tiles().height()) - 1; line >= 0; line--) {
      int index = line;
      changes.add(testCase -> withoutRow(testCase, index));
      changes.add(testCase -> transposed(withoutRow(transposed(testCase), index)));
    }
    for (int cost : new int[] {Tiles.GROUND, 2}) {
      for (int cell = 0; cell < now.area(); cell++) {
        Cell place = new Cell(cell % now.tiles().width(), cell / now.tiles().width());
        changes.add(testCase -> eased(testCase, place, cost));
      }
    }
    return changes;
  }

  private static TestCase nearer(TestCase testCase, Cell start, Cell goal) {
    boolean open =
        Stream.of(start, goal).noneMatch(end -> testCase.tiles().isWall(end.x(), end.y()));
    return open
            && apart(start, goal) > 0
            && apart(start, goal) < apart(testCase.start(), testCase.goal())
        ? new TestCase(testCase.tiles(), start, goal, testCase.rules(), testCase.use())
        : testCase;
  }

  private static int apart(Cell one, Cell other) {
    return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
  }

  private static TestCase withoutRow(TestCase testCase, int row) {
    if (row >= testCase.tiles().height()
        || row == testCase.start().y()
        || row == testCase.goal().y()) {
      return testCase;
    }
    Tiles tiles = testCase.tiles();
    List<String> rows =
        IntStream.range(0, tiles.height()).filter(y -> y != row).mapToObj(tiles::row).toList();
    return testCase.movedTo(
        Tiles.of(rows), cell -> new Cell(cell.x(), cell.y() > row ? cell.y() - 1 : cell.y()));
  }

  private static TestCase transposed(TestCase testCase) {
    Tiles tiles = testCase.tiles();
    Tiles.Editor turned = Tiles.filled(tiles.height(), tiles.width(), Tiles.GROUND).edit();
    for (int y = 0; y < tiles.height(); y++) {
      for (int x = 0; x < tiles.width(); x++) {
        turned.set(y, x, tiles.cost(x, y));
      }
    }
    return testCase.movedTo(turned.done(), cell -> new Cell(cell.y(), cell.x()));
  }

  /** Lowers a cell to this cost. A wall may only become plain ground. */
  private static TestCase eased(TestCase testCase, Cell cell, int cost) {
    int now = testCase.tiles().cost(cell.x(), cell.y());
    if (!testCase.tiles().contains(cell.x(), cell.y())
        || (now == Tiles.WALL ? cost != Tiles.GROUND : now <= cost)) {
      return testCase;
    }
    Tiles.Editor tiles = testCase.tiles().edit();
    tiles.set(cell.x(), cell.y(), cost);
    return testCase.movedTo(tiles.done(), UnaryOperator.identity());
  }
}
