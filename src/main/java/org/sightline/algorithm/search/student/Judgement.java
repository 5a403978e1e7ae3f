package org.sightline.algorithm.search.student;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.trace.Narration;

/**
 * Whether one answer of a student's pathfinder is right.
 *
 * @param flaw what is wrong, or null if the answer is right
 * @param cost the cost of the returned path, which is infinite unless the path is legal
 */
public record Judgement(@Nullable Flaw flaw, String sentence, double cost, SearchResult cheapest) {

  /** The kinds of fault. Their spellings are part of the JSON output. */
  public enum Flaw {
    CRASH,
    NEVER_ENDS,
    INVALID_PATH,
    MISSES_PATH,
    NOT_SHORTEST,
    /** A behaviour's tank does not reach its target. */
    DOES_NOT_ARRIVE,
    /** A behaviour's tanks do not win a teacher's game. */
    DOES_NOT_WIN
  }

  public static final double EQUAL = 1e-6;

  /**
   * Tutorials count a straight move as 10 and a diagonal as 14. A path that is cheapest by that
   * count costs at most this many times the true cheapest.
   */
  private static final double ROUNDED_DIAGONAL = Math.sqrt(2) / 1.4;

  /**
   * A search that runs out of memory after this many expansions per cell counts as an endless loop.
   */
  private static final int LOOPING = 20;

  public static Judgement of(Trip trip, Transcript run, Searcher searcher) {
    SearchResult cheapest = trip.cheapest(searcher);
    String where = run.line().isKnown() ? " at " + run.line() : "";
    BiFunction<Flaw, String, Judgement> wrong =
        (flaw, sentence) -> new Judgement(flaw, sentence, Double.POSITIVE_INFINITY, cheapest);
    return switch (run.outcome()) {
      case THREW, EXITED -> wrong.apply(Flaw.CRASH, "It " + run.detail() + where + ".");
      case OUT_OF_MEMORY ->
          wrong.apply(
              run.expansions() > (long) LOOPING * trip.grid().size() ? Flaw.NEVER_ENDS : Flaw.CRASH,
              "It " + run.detail() + where + ".");
      case OUT_OF_CALLS, OUT_OF_WORK, OUT_OF_STEPS, OUT_OF_TIME ->
          wrong.apply(Flaw.NEVER_ENDS, "It " + run.detail() + ", and was stopped" + where + ".");
      case RETURNED_NO_PATH -> wrong.apply(Flaw.INVALID_PATH, "It returned " + run.detail() + ".");
      case RETURNED_COST -> ofCost(trip, Double.parseDouble(run.detail()), cheapest);
      case RETURNED -> ofPath(trip, run.path(), cheapest);
    };
  }

  /** Whether the path is accepted although a very slightly cheaper path exists. */
  public boolean isNearlyCheapest() {
    return flaw == null && Double.isFinite(cost) && cost > cheapest.cost() + EQUAL;
  }

  private static Judgement ofCost(Trip trip, double cost, SearchResult cheapest) {
    String given = "It gives the cost of its path as " + Narration.exact(cost);
    double leeway =
        trip.rules().moves() == 8 && trip.rules().diagonal() == Rules.ROOT_TWO
            ? ROUNDED_DIAGONAL
            : 1;
    double none = Double.POSITIVE_INFINITY;
    if (!cheapest.found()) {
      return new Judgement(Flaw.INVALID_PATH, given + ", but there is no route.", none, cheapest);
    }
    String least = Narration.apartFrom(cheapest.cost(), cost);
    if (cost * leeway < cheapest.cost() - EQUAL) {
      return new Judgement(
          Flaw.INVALID_PATH,
          given + ", but no legal path costs less than " + least + ".",
          none,
          cheapest);
    }
    return cost > cheapest.cost() * leeway + EQUAL
        ? new Judgement(
            Flaw.NOT_SHORTEST, given + ", but the cheapest costs " + least + ".", none, cheapest)
        : new Judgement(null, given + ", which is the cheapest.", none, cheapest);
  }

  private static Judgement ofPath(Trip trip, List<Cell> path, SearchResult cheapest) {
    double none = Double.POSITIVE_INFINITY;
    if (path.isEmpty() && !cheapest.found()) {
      return new Judgement(null, "It returned no path, and there is none.", none, cheapest);
    }
    if (path.isEmpty()) {
      String missed =
          trip.start().equals(trip.goal())
              ? "the start is the goal, so the path is that one cell."
              : "there is one that costs " + Narration.exact(cheapest.cost()) + ".";
      return new Judgement(Flaw.MISSES_PATH, "It returned no path, but " + missed, none, cheapest);
    }
    Optional<String> objection = objectionTo(trip, path);
    if (objection.isPresent()) {
      String hint = cheapest.found() ? "" : " There is no route, so it should be empty.";
      return new Judgement(
          Flaw.INVALID_PATH, "Its path " + objection.get() + "." + hint, none, cheapest);
    }
    double cost = trip.costOf(path);
    if (cost <= cheapest.cost() + EQUAL) {
      String length = Narration.count(path.size(), "cell");
      String sentence = "It returned a path of " + length + " that costs " + Narration.exact(cost);
      return new Judgement(null, sentence + ", and none is cheaper.", cost, cheapest);
    }
    String paid = "Its path costs " + Narration.apartFrom(cost, cheapest.cost());
    String least = Narration.apartFrom(cheapest.cost(), cost);
    if (trip.rules().moves() == 8
        && trip.rules().diagonal() == Rules.ROOT_TWO
        && cost <= cheapest.cost() * ROUNDED_DIAGONAL) {
      String excuse = ". That is as near as 1.4 is to √2, so it counts as right.";
      return new Judgement(null, paid + " and the cheapest " + least + excuse, cost, cheapest);
    }
    return new Judgement(
        Flaw.NOT_SHORTEST, paid + ", but the cheapest costs " + least + ".", cost, cheapest);
  }

  /**
   * Says why the cells are not a legal path from the start to the goal. The list must not be empty.
   */
  public static Optional<String> objectionTo(Trip trip, List<Cell> path) {
    if (!path.get(0).equals(trip.start())) {
      return Optional.of(
          "begins at " + trip.name(path.get(0)) + ", not at the start, " + trip.name(trip.start()));
    }
    for (int i = 1; i < path.size(); i++) {
      if (Double.isInfinite(trip.cost(path.get(i - 1), path.get(i)))) {
        return Optional.of(whyIllegal(trip, path.get(i - 1), path.get(i)));
      }
    }
    Cell last = path.get(path.size() - 1);
    return last.equals(trip.goal())
        ? Optional.empty()
        : Optional.of(
            "ends at " + trip.name(last) + ", not at the goal, " + trip.name(trip.goal()));
  }

  private static String whyIllegal(Trip trip, Cell from, Cell to) {
    String move = " from " + trip.name(from) + " to " + trip.name(to);
    if (from.equals(to)) {
      return "has " + trip.name(to) + " twice running";
    }
    if (!trip.grid().isOpen(to)) {
      return "enters " + trip.name(to) + ", which is " + trip.grid().whyClosed(to);
    }
    if (Math.abs(from.x() - to.x()) > 1 || Math.abs(from.y() - to.y()) > 1) {
      return "jumps" + move;
    }
    return trip.rules().moves() == 4
        ? "goes diagonally" + move + ", where only four moves are allowed"
        : "cuts a corner" + move;
  }
}
