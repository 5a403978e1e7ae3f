package org.sightline.course.check.diagnosis;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.algorithm.search.student.ReferenceCosts;
import org.sightline.api.Cell;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.TestResult;

/** Keys that students make from x and y. Each kind gives some two cells the same key. */
enum CellKey {
  X_THEN_Y("x and y written one after the other"),
  Y_THEN_X("y and x written one after the other"),
  TEN_X("10 * x + y"),
  TEN_Y("10 * y + x"),
  HASH_X("31 * x + y"),
  HASH_Y("31 * y + x"),
  SUM("x + y"),
  PRODUCT("x * y"),
  XOR("x ^ y");

  private final String words;

  CellKey(String words) {
    this.words = words;
  }

  private String of(Cell cell) {
    int x = cell.x();
    int y = cell.y();
    return switch (this) {
      case X_THEN_Y -> "" + x + y;
      case Y_THEN_X -> "" + y + x;
      case TEN_X -> "" + (10 * x + y);
      case TEN_Y -> "" + (10 * y + x);
      case HASH_X -> "" + (31 * x + y);
      case HASH_Y -> "" + (31 * y + x);
      case SUM -> "" + (x + y);
      case PRODUCT -> "" + x * y;
      case XOR -> "" + (x ^ y);
    };
  }

  /** Returns whether one of these keys explains why the search gives up. */
  static boolean diagnose(Findings findings) {
    List<TestResult> missed = findings.with(Flaw.MISSES_PATH);
    for (CellKey key : values()) {
      List<List<Cell>> twins =
          missed.stream().map(key::twinsThatStop).flatMap(Optional::stream).toList();
      if (twins.size() >= Math.max(2, 0.9 * missed.size())
          && findings.all().stream().noneMatch(key::tellsTwinsApart)) {
        return findings.suspect(
            Cause.KEYS_COLLIDE,
            Flaw.MISSES_PATH,
            result -> key.twinsThatStop(result).isPresent(),
            "each cell that it leaves unexpanded has the key of one that it had come to, if the key"
                + " is "
                + key.words
                + ": "
                + twins.get(0).get(0)
                + " and "
                + twins.get(0).get(1)
                + ", for example");
      }
    }
    return false;
  }

  /** Returns two cells with one key, if every cell left to expand shares its key with another. */
  private Optional<List<Cell>> twinsThatStop(TestResult result) {
    ReferenceCosts reference = result.reference();
    Set<Cell> reached = new LinkedHashSet<>(result.expanded());
    reached.addAll(reference.open());
    Map<String, List<Cell>> byKey = reached.stream().collect(Collectors.groupingBy(this::of));
    Function<Cell, Optional<Cell>> twin =
        cell ->
            byKey.getOrDefault(of(cell), List.of()).stream()
                .filter(other -> !other.equals(cell))
                .findFirst();
    // Code that makes its own neighbours shows nothing at a cell whose neighbours it all skips.
    List<Cell> left =
        reference.open().stream()
            .filter(
                cell ->
                    result.run().calledNeighbours()
                        || twin.apply(cell).isPresent()
                        || result.trip().neighbours(cell).stream()
                            .anyMatch(
                                next -> !reached.contains(next) && !byKey.containsKey(of(next))))
            .toList();
    if (!left.stream().allMatch(cell -> twin.apply(cell).isPresent())) {
      return Optional.empty();
    }
    return Stream.concat(
            left.stream(),
            reference.open().stream().flatMap(cell -> result.trip().neighbours(cell).stream()))
        .flatMap(cell -> twin.apply(cell).map(other -> List.of(cell, other)).stream())
        .findFirst();
  }

  /**
   * Whether the search expanded a cell that it first reached after closing another cell with the
   * same key. Code that used this key could not have done so.
   */
  private boolean tellsTwinsApart(TestResult result) {
    Set<String> closedKeys = new HashSet<>();
    Set<Cell> reached = new HashSet<>(Set.of(result.testCase().start()));
    Set<Cell> hidden = new HashSet<>();
    for (Cell cell : result.expanded()) {
      if (hidden.contains(cell)) {
        return true;
      }
      closedKeys.add(of(cell));
      for (Cell next : result.trip().neighbours(cell)) {
        if (reached.add(next) && closedKeys.contains(of(next))) {
          hidden.add(next);
        }
      }
    }
    return false;
  }
}
