package org.sightline.algorithm.search.student;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a flag or a homework task settles. A rule that is null is left to the program.
 *
 * @param diagonal 1 or {@link Rules#ROOT_TWO}
 */
public record ChosenRules(
    @Nullable Integer moves,
    @Nullable Boolean cutsCorners,
    @Nullable Double diagonal,
    @Nullable Boolean costs) {
  public static final ChosenRules NONE = new ChosenRules(null, null, null, null);

  /** How files, flags and answers write √2. */
  public static final double WRITTEN_ROOT_TWO = 1.414;

  /** Reads the length of a diagonal, which is 1, or √2 to any number of decimals. */
  public static Optional<Double> diagonalOf(double written) {
    if (Math.abs(written - Rules.ROOT_TWO) < 0.015) {
      return Optional.of(Rules.ROOT_TWO);
    }
    return written == 1 ? Optional.of(1.0) : Optional.empty();
  }

  /** Returns the length of a diagonal as files and answers write it. */
  public static double written(double diagonal) {
    return diagonal == Rules.ROOT_TWO ? WRITTEN_ROOT_TWO : diagonal;
  }

  /** Returns the program's own rules, with the chosen rules in their places. */
  public Rules over(Rules own) {
    Rules.Corners corners = own.corners();
    if (cutsCorners != null && cutsCorners == (corners == Rules.Corners.NOT_CUT)) {
      corners = cutsCorners ? Rules.Corners.CUT : Rules.Corners.NOT_CUT;
    }
    return new Rules(
        requireNonNullElse(moves, own.moves()),
        corners,
        requireNonNullElse(diagonal, own.diagonal()),
        requireNonNullElse(costs, own.costs()));
  }

  /** Returns words such as "four moves, no costly ground", which are empty if nothing is chosen. */
  public String words() {
    List<String> parts = new ArrayList<>();
    if (moves != null) {
      parts.add(moves == 4 ? "four moves" : "eight moves");
    }
    if (cutsCorners != null) {
      parts.add(cutsCorners ? "corners cut" : "no corners cut");
    }
    if (diagonal != null) {
      parts.add(diagonal == 1 ? "a diagonal as 1" : "a diagonal as √2");
    }
    if (costs != null) {
      parts.add(costs ? "costly ground" : "no costly ground");
    }
    return String.join(", ", parts);
  }
}
