package org.sightline.course.check.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.api.Cell;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.Suspicion.Likelihood;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.TestResult;
import org.sightline.world.Wording;

/** Finds why the cells that a pathfinder returned are not a legal path. */
final class InvalidPaths {
  private InvalidPaths() {}

  static void diagnose(Findings findings) {
    findings.suspect(
        Cause.REVERSED,
        Flaw.INVALID_PATH,
        InvalidPaths::isPathBackwards,
        "its cells make a path when read backwards");
    findings.suspect(
        Cause.MISSING_END,
        Flaw.INVALID_PATH,
        result -> isPathBarItsEnds(result, result.run().path()),
        "adding the start or the goal makes its cells a path");
    findings.suspect(
        Cause.AXES_SWAPPED,
        Flaw.INVALID_PATH,
        InvalidPaths::isPathTransposed,
        "its cells make a path when each x is read as y");
    if (!findings.suspect(
            Cause.WALLS_IGNORED,
            Flaw.INVALID_PATH,
            InvalidPaths::walksThroughWall,
            "its path goes cell by cell through a wall")
        && !costsThroughWalls(findings)) {
      diagonals(findings);
    }
  }

  /** Code that gives only a cost shows that it ignores walls by having a cost for every goal. */
  private static boolean costsThroughWalls(Findings findings) {
    List<TestResult> barred = findings.where(result -> !result.judgement().cheapest().found());
    boolean ignores =
        barred.size() > 2
            && barred.stream()
                .allMatch(result -> result.run().outcome() == Transcript.Outcome.RETURNED_COST);
    if (ignores) {
      findings.add(
          Cause.WALLS_IGNORED,
          Likelihood.LIKELY,
          "It gives a cost on all " + barred.size() + " maps on which walls bar every way.");
    }
    return ignores;
  }

  private static void diagonals(Findings findings) {
    List<TestResult> invalid = findings.with(Flaw.INVALID_PATH);
    long cut = invalid.stream().filter(result -> slips(result, 8)).count();
    long barred = invalid.stream().filter(result -> slips(result, 4)).count();
    if (cut + barred > 0 && cut + barred >= 0.9 * invalid.size()) {
      List<String> parts = new ArrayList<>();
      if (cut > 0) {
        parts.add("in " + cut + " its path slips diagonally past a wall");
      }
      if (barred > 0) {
        parts.add("in " + barred + " it goes diagonally where only four moves are allowed");
      }
      findings.add(
          cut > 0 ? Cause.CORNERS_CUT : Cause.DIAGONALS_BARRED,
          cut + barred < 3 ? Likelihood.POSSIBLY : Likelihood.VERY_LIKELY,
          "Of its "
              + Wording.count(invalid.size(), "invalid-path failure")
              + ", "
              + String.join(", and ", parts)
              + ".");
    }
  }

  private static boolean slips(TestResult result, int moves) {
    return result.testCase().moves() == moves && isUnbroken(result) && !entersWall(result);
  }

  private static boolean walksThroughWall(TestResult result) {
    return isUnbroken(result) && entersWall(result);
  }

  private static boolean entersWall(TestResult result) {
    return !result.run().path().stream().allMatch(result.trip().grid()::isOpen);
  }

  /** Whether the path goes from the start to the goal through cells of the map that touch. */
  private static boolean isUnbroken(TestResult result) {
    List<Cell> path = result.run().path();
    return !path.isEmpty()
        && path.get(0).equals(result.testCase().start())
        && path.get(path.size() - 1).equals(result.testCase().goal())
        && path.stream().allMatch(cell -> result.testCase().tiles().contains(cell.x(), cell.y()))
        && IntStream.range(1, path.size()).allMatch(i -> touch(path.get(i - 1), path.get(i)));
  }

  private static boolean touch(Cell one, Cell other) {
    return Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y())) == 1;
  }

  private static boolean isPathTransposed(TestResult result) {
    List<Cell> path =
        result.run().path().stream().map(cell -> new Cell(cell.y(), cell.x())).toList();
    return !path.isEmpty() && Judgement.objectionTo(result.trip(), path).isEmpty();
  }

  private static boolean isPathBackwards(TestResult result) {
    List<Cell> path = new ArrayList<>(result.run().path());
    Collections.reverse(path);
    return path.size() > 1 && isPathBarItsEnds(result, path);
  }

  private static boolean isPathBarItsEnds(TestResult result, List<Cell> cells) {
    if (cells.isEmpty()) {
      return false;
    }
    TestCase testCase = result.testCase();
    List<Cell> whole = new ArrayList<>(cells);
    whole.addAll(0, cells.get(0).equals(testCase.start()) ? List.of() : List.of(testCase.start()));
    whole.addAll(
        cells.get(cells.size() - 1).equals(testCase.goal()) ? List.of() : List.of(testCase.goal()));
    return Judgement.objectionTo(result.trip(), whole).isEmpty()
        && Set.copyOf(whole).size() == whole.size();
  }
}
