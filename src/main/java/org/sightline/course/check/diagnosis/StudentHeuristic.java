package org.sightline.course.check.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.api.Cell;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.TestCase;
import org.sightline.world.setting.Settings;

/** A heuristic that a student's code may have: a weight times a formula of dx and dy. */
record StudentHeuristic(Formula formula, Differences differences, double weight, boolean whole) {
  /** A weight so large that g counts for nothing. */
  static final double H_ALONE = 1e7;

  enum Formula {
    OCTILE,
    EUCLIDEAN,
    CHEBYSHEV,
    MANHATTAN,
    SQUARED,
    /** Java reads {@code dx^2 + dy^2} as {@code dx ^ (2 + dy) ^ 2}. */
    BARE_XOR,
    BRACKETED_XOR;

    double of(int dx, int dy, double diagonal) {
      return switch (this) {
        case OCTILE -> Math.max(dx, dy) + (diagonal - 1) * Math.min(dx, dy);
        case EUCLIDEAN -> Math.sqrt(dx * dx + dy * dy);
        case CHEBYSHEV -> Math.max(dx, dy);
        case MANHATTAN -> dx + dy;
        case SQUARED -> dx * dx + dy * dy;
        case BARE_XOR -> Math.sqrt(dx ^ (2 + dy) ^ 2);
        case BRACKETED_XOR -> Math.sqrt((dx ^ 2) + (dy ^ 2));
      };
    }

    boolean isXor() {
      return this == BARE_XOR || this == BRACKETED_XOR;
    }
  }

  /** Which coordinates are subtracted to get dx and dy. */
  enum Differences {
    RIGHT,
    CELL_MINUS_GOAL,
    GOAL_MINUS_CELL,
    BOTH_CROSSED,
    X_CROSSED,
    Y_CROSSED,
    X_TWICE,
    Y_TWICE,
    WITHIN_EACH,
    TO_START;

    int dx(Cell cell, Cell start, Cell goal) {
      return switch (this) {
        case CELL_MINUS_GOAL -> cell.x() - goal.x();
        case GOAL_MINUS_CELL -> goal.x() - cell.x();
        case BOTH_CROSSED, X_CROSSED -> Math.abs(cell.x() - goal.y());
        case Y_TWICE -> Math.abs(cell.y() - goal.y());
        case WITHIN_EACH -> Math.abs(cell.x() - cell.y());
        case TO_START -> Math.abs(cell.x() - start.x());
        case RIGHT, Y_CROSSED, X_TWICE -> Math.abs(cell.x() - goal.x());
      };
    }

    int dy(Cell cell, Cell start, Cell goal) {
      return switch (this) {
        case CELL_MINUS_GOAL -> cell.y() - goal.y();
        case GOAL_MINUS_CELL -> goal.y() - cell.y();
        case BOTH_CROSSED, Y_CROSSED -> Math.abs(cell.y() - goal.x());
        case X_TWICE -> Math.abs(cell.x() - goal.x());
        case WITHIN_EACH -> Math.abs(goal.x() - goal.y());
        case TO_START -> Math.abs(cell.y() - start.y());
        case RIGHT, X_CROSSED, Y_TWICE -> Math.abs(cell.y() - goal.y());
      };
    }

    boolean isSigned() {
      return this == CELL_MINUS_GOAL || this == GOAL_MINUS_CELL;
    }
  }

  private static StudentHeuristic plain(Formula formula, double weight) {
    return new StudentHeuristic(formula, Differences.RIGHT, weight, false);
  }

  /** Returns the sound heuristics, and Manhattan, which is often found beside another mistake. */
  static List<StudentHeuristic> usual() {
    List<StudentHeuristic> usual = new ArrayList<>(List.of(plain(Formula.OCTILE, 0)));
    for (double weight : new double[] {1, 0.1, 0.5}) {
      Stream.of(Formula.OCTILE, Formula.EUCLIDEAN, Formula.CHEBYSHEV, Formula.MANHATTAN)
          .map(formula -> plain(formula, weight))
          .forEach(usual::add);
    }
    return usual;
  }

  static List<StudentHeuristic> unusual() {
    List<StudentHeuristic> unusual =
        new ArrayList<>(
            List.of(
                plain(Formula.SQUARED, 1),
                plain(Formula.SQUARED, 0.1),
                plain(Formula.SQUARED, H_ALONE)));
    double[] weights =
        DoubleStream.concat(
                IntStream.rangeClosed(21, 60).mapToDouble(step -> step / 20.0),
                DoubleStream.of(Math.sqrt(2), 4, 5, 8, 10, 14, 16, 20, 32, 100, H_ALONE))
            .toArray();
    for (Formula formula : Formula.values()) {
      if (!formula.isXor() && formula != Formula.SQUARED) {
        DoubleStream.of(weights).mapToObj(weight -> plain(formula, weight)).forEach(unusual::add);
      }
      for (Differences differences : Differences.values()) {
        if (formula.isXor()
            ? differences == Differences.RIGHT || differences.isSigned()
            : differences != Differences.RIGHT) {
          unusual.add(new StudentHeuristic(formula, differences, 1, false));
        }
        if (differences == Differences.RIGHT || (formula.isXor() && differences.isSigned())) {
          unusual.add(new StudentHeuristic(formula, differences, 1, true));
        }
      }
    }
    return unusual;
  }

  /** Returns h, or NaN where the code would take the root of a negative number. */
  double of(Cell cell, TestCase trip, MoveCost costs) {
    double h =
        formula.of(
            differences.dx(cell, trip.start(), trip.goal()),
            differences.dy(cell, trip.start(), trip.goal()),
            costs.diagonal());
    return weight * (whole ? (int) h : h);
  }

  Optional<Mistake> mistake(Rules rules) {
    String distance = "the " + Settings.spelling(formula) + " distance";
    if (formula.isXor()) {
      return blame(Cause.XOR_AS_POWER, "h is the root of dx^2 + dy^2, with ^ as exclusive or");
    }
    if (differences.isSigned() && formula != Formula.EUCLIDEAN && formula != Formula.SQUARED) {
      return blame(Cause.SIGNED_DISTANCE, "h is " + distance + " with dx and dy left negative");
    }
    if (differences == Differences.TO_START) {
      return blame(Cause.H_OF_WRONG_CELL, "h is " + distance + " to the start");
    }
    if (differences != Differences.RIGHT && !differences.isSigned()) {
      return blame(Cause.AXES_SWAPPED, "h has an x where a y belongs, or a y for an x");
    }
    if (weight == H_ALONE) {
      return blame(
          Cause.H_ALONE,
          "the next cell is the nearest to the goal by "
              + distance
              + ", whatever it cost to reach");
    }
    double slant = rules.moves() == 4 ? 2 : rules.diagonal();
    if (weight > 1
        || weight * formula.of(1, 1, Rules.ROOT_TWO) > slant + Judgement.EQUAL
        || formula == Formula.SQUARED) {
      String times = "about " + Settings.plain(Math.rint(100 * weight) / 100) + " times ";
      return blame(Cause.OVERESTIMATE, "h is " + (weight == 1 ? "" : times) + distance);
    }
    return whole && slant != Math.rint(slant) && formula != Formula.CHEBYSHEV
        ? blame(Cause.ROUNDED, "h is rounded down, which makes it inconsistent")
        : Optional.empty();
  }

  private static Optional<Mistake> blame(Cause cause, String clause) {
    return Optional.of(new Mistake(cause, clause));
  }
}
