package org.sightline.course.check.diagnosis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.api.Cell;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.TestResult;
import org.sightline.world.Tiles;

/** The ways in which a student's code may work out the cost of one move. */
enum MoveCost {
  EXACT,
  /** A straight move costs 10 and a diagonal 14, as in many tutorials. This is accepted. */
  TUTORIAL,
  GROUND_IGNORED,
  ALWAYS_ONE,
  DIAGONAL_AS_STRAIGHT,
  ROUNDED_DOWN,
  ROUNDED,
  GROUND_LEFT;

  double of(TestCase trip, Cell from, Cell to) {
    Tiles tiles = trip.tiles();
    boolean diagonal = from.x() != to.x() && from.y() != to.y();
    double length =
        diagonal
            ? (trip.rules().diagonal() == Rules.ROOT_TWO ? diagonal() : trip.rules().diagonal())
            : 1;
    int ground = tiles.cost(to.x(), to.y());
    return switch (this) {
      case EXACT, TUTORIAL -> length * ground;
      case GROUND_IGNORED -> length;
      case ALWAYS_ONE -> 1;
      case DIAGONAL_AS_STRAIGHT -> ground;
      case ROUNDED_DOWN -> Math.floor(length * ground);
      case ROUNDED -> Math.rint(length * ground);
      case GROUND_LEFT -> length * tiles.cost(from.x(), from.y());
    };
  }

  double diagonal() {
    return this == TUTORIAL ? 1.4 : Math.sqrt(2);
  }

  Optional<Mistake> mistake() {
    return Optional.ofNullable(
        switch (this) {
          case EXACT, TUTORIAL -> null;
          case GROUND_IGNORED -> new Mistake(Cause.TERRAIN_IGNORED, "all ground costs 1");
          case ALWAYS_ONE -> new Mistake(Cause.MOVES_COUNTED, "every move costs 1");
          case DIAGONAL_AS_STRAIGHT ->
              new Mistake(
                  Cause.DIAGONAL_AS_STRAIGHT, "a diagonal move costs the same as a straight one");
          case ROUNDED_DOWN -> new Mistake(Cause.ROUNDED, "the cost of each move is rounded down");
          case ROUNDED -> new Mistake(Cause.ROUNDED, "the cost of each move is rounded");
          case GROUND_LEFT ->
              new Mistake(Cause.COST_BACKWARDS, "a move costs the ground that it leaves");
        });
  }

  /** Whether the path that was returned is a cheapest one by this measure. */
  boolean favours(TestResult result) {
    TestCase trip = result.testCase();
    List<Cell> path = result.run().path();
    double paid =
        IntStream.range(1, path.size())
            .mapToDouble(i -> of(trip, path.get(i - 1), path.get(i)))
            .reduce(0, Double::sum);
    // Bellman-Ford, since the real searches know only the true costs.
    Map<Cell, Double> best = new HashMap<>(Map.of(path.get(0), 0.0));
    for (Deque<Cell> changed = new ArrayDeque<>(List.of(path.get(0))); !changed.isEmpty(); ) {
      Cell cell = changed.remove();
      for (Cell next : result.trip().neighbours(cell)) {
        double through = best.getOrDefault(cell, 0.0) + of(trip, cell, next);
        if (through < best.getOrDefault(next, paid) - Judgement.EQUAL) {
          best.put(next, through);
          changed.add(next);
        }
      }
    }
    return !best.containsKey(result.testCase().goal());
  }
}
