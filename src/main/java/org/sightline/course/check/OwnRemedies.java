package org.sightline.course.check;

import java.util.Optional;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.course.check.shape.Fit;

/**
 * The remedies for a program that has rules of its own, or no grid to ask for its moves and their
 * costs.
 */
final class OwnRemedies {
  private OwnRemedies() {}

  static Optional<String> of(Suspicion.Cause cause, Fit fit) {
    if (cause == Suspicion.Cause.OVERESTIMATE) {
      return Optional.of(
          "h must never be more than the true cost: use "
              + exactHeuristic(fit.rules(8))
              + ", with no weight.");
    }
    return Optional.ofNullable(
        fit.isOnGrid()
            ? null
            : switch (cause) {
              case TERRAIN_IGNORED ->
                  "Multiply each move's cost by that of the ground which it enters.";
              case MOVES_COUNTED, DIAGONAL_AS_STRAIGHT ->
                  "Add each move's own cost to g, and order the cells by cost.";
              case CORNERS_CUT ->
                  "Allow a diagonal move only if both of the cells beside it are open.";
              case COST_BACKWARDS -> "A move costs the ground that it enters.";
              case MOVES_MISSING -> "Check the list of offsets.";
              case NEVER_UPDATED ->
                  "When a cell is reached more cheaply, change both its g and its parent. If each"
                      + " neighbour is a new object, find the one in the open list and change"
                      + " that.";
              case WALLS_IGNORED -> "Skip a neighbour that is a wall.";
              case DIAGONALS_BARRED ->
                  "Check the list of offsets: each must change one coordinate, and not both.";
              case KEYS_COLLIDE ->
                  "Give every cell a key of its own, such as the pair of its coordinates.";
              case NO_ROUTE_UNHANDLED ->
                  "When the open list runs out, return before following any parents.";
              case OFF_THE_MAP ->
                  "Test that 0 <= row < rows and 0 <= column < columns before using them as"
                      + " indexes.";
              default -> null;
            });
  }

  private static String exactHeuristic(Rules rules) {
    if (rules.moves() == 4) {
      return "the Manhattan distance, |dx| + |dy|";
    }
    return rules.diagonal() == 1
        ? "the larger of |dx| and |dy|, since a diagonal costs 1"
        : "the octile distance";
  }
}
