package org.sightline.course.check.diagnosis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.api.Cell;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.TestResult;
import org.sightline.world.Direction;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.setting.Settings;

/** Finds why a search never reaches some cells, or does not notice that it has reached the goal. */
final class MissedCells {
  /** Among this many paths, every move and every edge of the map is needed many times. */
  private static final int MANY_PATHS = 200;

  private MissedCells() {}

  /** Returns whether a cause was found. */
  static boolean diagnose(Findings findings) {
    return findings.suspect(
            Cause.GOAL_NOT_RECOGNISED,
            Flaw.MISSES_PATH,
            result ->
                !result.testCase().isInPlace()
                    && result.expanded().indexOf(result.testCase().goal()) > 0
                    && findings.solved().isEmpty(),
            "it expands the goal and carries on")
        || findings.suspect(
            Cause.RETURNS_NONE,
            Flaw.MISSES_PATH,
            result -> findings.solved().isEmpty() && returnsNoneAtTheGoal(result),
            "it comes to the goal and returns None")
        || returnsEarly(findings)
        || failsOnlyIfOblong(findings)
        || neverMakesSomeMove(findings)
        || neverEntersAnEdge(findings)
        || CellKey.diagnose(findings)
        || givesUp(findings);
  }

  private static boolean returnsEarly(Findings findings) {
    return findings.all().stream().allMatch(result -> result.expanded().size() <= 1)
        && findings.with(Flaw.MISSES_PATH).size() > findings.all().size() / 2
        && findings.suspect(
            Cause.RETURNS_EARLY,
            Flaw.MISSES_PATH,
            result -> result.expanded().size() == 1,
            "it expands the start, and then returns with cells still open");
  }

  private static boolean returnsNoneAtTheGoal(TestResult result) {
    return result.run().detail().equals("None") && result.cameBesideGoal();
  }

  /** Whether the code fails, or else overruns an array, only on maps that are not square. */
  private static boolean failsOnlyIfOblong(Findings findings) {
    return onlyIfOblong(findings, TestResult::failed, "is wrong")
        || onlyIfOblong(
            findings,
            result -> result.run().detail().matches("(?s).*(IndexOutOfBounds|IndexError).*"),
            "goes past the end of an array");
  }

  private static boolean onlyIfOblong(Findings findings, Predicate<TestResult> fault, String does) {
    Predicate<TestResult> square =
        result -> result.testCase().tiles().width() == result.testCase().tiles().height();
    List<TestResult> squares = findings.where(square);
    List<TestResult> others = findings.where(square.negate());
    double share = Findings.share(others, fault);
    // If the shape did not matter, several of the squares would have shown it.
    if (squares.stream().anyMatch(fault) || share < 0.04 || share * squares.size() < 7) {
      return false;
    }
    findings.blame(
        Cause.AXES_SWAPPED,
        "It "
            + does
            + " on "
            + others.stream().filter(fault).count()
            + " of the "
            + others.size()
            + " oblong maps, and on none of the "
            + squares.size()
            + " square ones.");
    return true;
  }

  private static boolean neverMakesSomeMove(Findings findings) {
    int moves = findings.widestRules().moves();
    List<TestResult> solved =
        findings.solved().stream().filter(result -> result.testCase().moves() == moves).toList();
    List<String> unused =
        Stream.of(Direction.values())
            .limit(moves)
            .filter(way -> solved.stream().noneMatch(result -> moves(result.run().path(), way)))
            .map(Settings::spelling)
            .toList();
    if (solved.size() < MANY_PATHS || unused.isEmpty()) {
      return false;
    }
    findings.blame(
        Cause.MOVES_MISSING,
        "With "
            + (moves == 4 ? "four" : "eight")
            + " moves allowed, none of its "
            + solved.size()
            + " paths ever moves "
            + Wording.oneOf(unused)
            + ".");
    return true;
  }

  private static boolean moves(List<Cell> path, Direction way) {
    return IntStream.range(1, path.size())
        .anyMatch(i -> way.from(path.get(i - 1)).equals(path.get(i)));
  }

  private static boolean neverEntersAnEdge(Findings findings) {
    List<TestResult> solved = findings.solved();
    Map<String, BiPredicate<Tiles, Cell>> edges = new LinkedHashMap<>();
    edges.put("the first column", (tiles, cell) -> cell.x() == 0);
    edges.put("the first row", (tiles, cell) -> cell.y() == 0);
    edges.put("the last column", (tiles, cell) -> cell.x() == tiles.width() - 1);
    edges.put("the last row", (tiles, cell) -> cell.y() == tiles.height() - 1);
    for (TestResult result : solved) {
      List<Cell> path = result.run().path();
      for (Cell entered : path.subList(1, path.size())) {
        edges.values().removeIf(edge -> edge.test(result.testCase().tiles(), entered));
      }
    }
    // An edge that no cheapest path needs, such as a wall all round, is rightly left alone.
    edges
        .values()
        .removeIf(
            edge ->
                findings.all().stream()
                    .noneMatch(
                        result ->
                            result.judgement().cheapest().path().stream()
                                .skip(1)
                                .anyMatch(cell -> edge.test(result.testCase().tiles(), cell))));
    if (solved.size() < MANY_PATHS || edges.isEmpty()) {
      return false;
    }
    findings.blame(
        Cause.EDGE_LEFT_OUT,
        "None of its "
            + solved.size()
            + " paths ever enters "
            + Wording.oneOf(List.copyOf(edges.keySet()))
            + ".");
    return true;
  }

  /**
   * Looks for open cells that are lost because they tie. Ties are commonest on small maps, so code
   * that seldom fails on small maps has some other fault.
   */
  private static boolean givesUp(Findings findings) {
    List<TestResult> missed = findings.with(Flaw.MISSES_PATH);
    return missed.size() < findings.all().size() / 2
        && Findings.share(missed, result -> result.testCase().area() <= TestCase.SMALL) > 0.3
        && findings.suspect(
            Cause.CELLS_LOST,
            Flaw.MISSES_PATH,
            result ->
                result.expanded().size() > 1
                    && !result.reference().open().contains(result.testCase().goal()),
            "it gives up with cells that it has reached still to expand");
  }
}
