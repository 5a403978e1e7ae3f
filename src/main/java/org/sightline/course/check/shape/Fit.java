package org.sightline.course.check.shape;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.course.check.Language;
import org.sightline.course.check.Program;
import org.sightline.course.check.Request;
import org.sightline.course.check.Source;
import org.sightline.course.check.TestCase;

/**
 * All that is needed to run a pathfinder on any map, and to judge it.
 *
 * @param own the rules that it is judged by on every map; null for code on Sightline's grid, which
 *     is tried with four moves and with eight
 * @param chosen the rules that a flag or a task settles
 * @param adapter the function whose lines are no steps, or empty
 * @param ownSearch the search that the script makes itself, if it makes one
 * @param functions the searches that the file has, if there are several to choose from
 * @param notes sentences that say how it is called and judged
 * @param remarks on what happened while it was probed
 */
public record Fit(
    Source source,
    Calling calling,
    @Nullable Rules own,
    ChosenRules chosen,
    Axes axes,
    @Nullable Tap tap,
    String adapter,
    @Nullable TestCase ownSearch,
    List<String> functions,
    List<String> notes,
    List<Remark> remarks) {

  /** Returns the fit of code that is written for Sightline's grid. */
  public static Fit onGrid(Source source, ChosenRules chosen) {
    String function = source.language() == Language.PYTHON ? "find_path" : "findPath";
    List<String> notes =
        chosen.equals(ChosenRules.NONE)
            ? List.of()
            : List.of("It is judged by the rules that were set: " + chosen.words() + ".");
    return withoutShape(source, new Calling.OnGrid(function), null, chosen, notes);
  }

  /** Returns the fit of a program that has no shape of its own: code on the grid, or a command. */
  static Fit withoutShape(
      Source source, Calling calling, @Nullable Rules own, ChosenRules chosen, List<String> notes) {
    return new Fit(
        source, calling, own, chosen, Axes.USUAL, null, "", null, List.of(), notes, List.of());
  }

  /** Returns the search to watch first: the script's own, or else one that goes round a wall. */
  public TestCase firstSearch() {
    return ownSearch != null
        ? ownSearch
        : posed(TestCase.drawn("......../....#.../S...#..G/..###.../........", 8));
  }

  /** Returns code on Sightline's grid as it would be judged under other chosen rules. */
  public Fit choosing(ChosenRules others) {
    return new Fit(
        source, calling, own, others, axes, tap, adapter, ownSearch, functions, notes, remarks);
  }

  public boolean isOnGrid() {
    return own == null;
  }

  /** Returns the rules on a map for which Sightline's own search would have this many moves. */
  public Rules rules(int moves) {
    return own != null ? own : chosen.over(Rules.USUAL.withMoves(moves));
  }

  /** Returns a test case under this pathfinder's rules, as far as it can be asked it. */
  public TestCase posed(TestCase testCase) {
    return calling.posed(testCase).under(rules(testCase.moves()));
  }

  public Transcript run(Program program, Trip trip, Request.Manner manner) {
    Transcript run = calling.read(calling.run(program, trip, manner, tap), trip);
    if (calling instanceof Shape shape && NoPath.isAllowed(run, trip, shape, source)) {
      boolean isInPlace = trip.start().equals(trip.goal());
      return run.ending(
          Transcript.Outcome.RETURNED, isInPlace ? List.of(trip.start()) : List.of(), "");
    }
    return run;
  }

  /** Runs one search, and keeps its every line. */
  public StudentSearch watch(Program program, GridQuery query) {
    Trip trip = new Trip(query, rules(query.options().moves()), axes);
    return search(trip, run(program, trip, Request.Manner.WATCHED));
  }

  public StudentSearch search(Trip trip, Transcript run) {
    return new StudentSearch(trip, source.listings(), run, adapter, new Searcher());
  }
}
