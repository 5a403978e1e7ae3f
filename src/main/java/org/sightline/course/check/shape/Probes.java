package org.sightline.course.check.shape;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.algorithm.search.variables.LineLog;
import org.sightline.algorithm.search.variables.Thing;
import org.sightline.api.Cell;
import org.sightline.course.check.Program;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Request;
import org.sightline.course.check.TestCase;

/**
 * Tries shapes on a few tiny, lopsided maps, and scores them. Every search is brief, and their
 * number is limited.
 */
final class Probes {
  private static final int MOST_SEARCHES = 2500;

  /** No legal path under any rules is illegal under these. */
  private static final Rules LOOSEST = new Rules(8, Rules.Corners.CUT, 1, false);

  static final Rules STRAIGHT = new Rules(4, Rules.Corners.NOT_CUT, Rules.ROOT_TWO, false);

  /**
   * Maps with no walls. A mistake may trip on a tie, on an edge or on any second move, so each is
   * missing from one of them.
   */
  static final List<TestCase> OPEN =
      drawn(
          "S...G",
          "......./.S...../.....G./.......",
          "......../......../.....SG./......../........");

  /** A map whose one wall is across the only way. */
  static final TestCase BARRED = TestCase.drawn("S.#G", 8);

  /** Maps that tell a wall from ground, and a row from a column. */
  static final List<TestCase> WALLED =
      drawn(
          "S#.G./.#.#./...#.",
          ".G../##../S#../....",
          "#######/#.....#/#.S##.#/#.##G.#/#######",
          "S.#G");

  /** Maps that a function fails on if it takes only one size, or only squares. */
  static final List<TestCase> SIZES =
      drawn(
          "S./../../../../.G",
          "......G/S......",
          "S./../#./G.",
          "S" + ".".repeat(12) + "/" + (".".repeat(13) + "/").repeat(10) + ".".repeat(12) + "G");

  /**
   * A shape with the best reading of its answers. A cheapest path scores 3, and any other legal
   * path 2.
   */
  record Scored(Shape shape, int score, int most) {
    boolean isPerfect() {
      return score == most;
    }
  }

  private final Program program;
  private final Searcher searcher = new Searcher();
  private final Map<String, Transcript> answers = new HashMap<>();
  private final Set<Remark> remarks = new LinkedHashSet<>();
  private final Map<String, Thing> ownCalls = new HashMap<>();
  private @Nullable String firstCrash;
  private int searches;

  Probes(Program program) {
    this.program = program;
  }

  private static List<TestCase> drawn(String... pictures) {
    return Stream.of(pictures).map(picture -> TestCase.drawn(picture, 8)).toList();
  }

  boolean isSpent() {
    return searches >= MOST_SEARCHES;
  }

  Set<Remark> remarks() {
    return remarks;
  }

  /** Returns how the first search that failed at a known line ended. */
  Optional<String> firstCrash() {
    return Optional.ofNullable(firstCrash);
  }

  Transcript run(Calling calling, Trip trip, Request.Manner manner) {
    return calling.run(
        request -> answers.computeIfAbsent(PythonProtocol.search(request), line -> asked(request)),
        trip,
        manner,
        null);
  }

  private Transcript asked(Request request) {
    Transcript run = program.run(request);
    // A search that ends its process, or waits for the clock, would cost seconds each time.
    searches +=
        run.wasFatal() && run.outcome() != Transcript.Outcome.OUT_OF_WORK ? MOST_SEARCHES / 4 : 1;
    remarks.addAll(run.remarks());
    if (firstCrash == null
        && run.outcome() != Transcript.Outcome.RETURNED
        && run.line().isKnown()) {
      firstCrash = run.detail() + " at " + run.line();
    }
    return run;
  }

  /**
   * Returns what the script gives a function when it calls the function itself. The script is run
   * once for each function.
   */
  Thing ownCallOf(Shape shape) {
    // The request needs a map, which a script that has its own never looks at.
    Trip any = shape.posed(OPEN.get(0)).trip(Axes.USUAL);
    return ownCalls.computeIfAbsent(
        shape.function(),
        first -> LineLog.of(run(shape, any, Request.Manner.OWN_CALL).dump().answer()).globals());
  }

  /**
   * Whether a function prints no cells on the open maps that it fails to cross. One that does is
   * printing its search, and no path.
   */
  boolean printsOnlyPaths(Shape shape) {
    return OPEN.stream()
        .map(map -> shape.posed(map).trip(Axes.USUAL))
        .allMatch(
            trip -> {
              Transcript run = run(shape, trip, Request.Manner.BRIEF);
              return !shape.read(run, trip).path().isEmpty()
                  || shape.answer().printedCells(run.dump().printed()).size() <= 2;
            });
  }

  /** Whether a shape gives a path, or a cost, where a wall bars the only way. */
  boolean crossesWalls(Shape shape) {
    Trip trip = shape.posed(BARRED).trip(Axes.USUAL);
    Transcript run = shape.read(run(shape, trip, Request.Manner.BRIEF), trip);
    return run.outcome() == Transcript.Outcome.RETURNED_COST
        || run.path().stream().anyMatch(cell -> !trip.grid().isOpen(cell));
  }

  /** Runs a shape on some maps, and picks the reading of its answers that scores best. */
  Scored score(Shape shape, List<TestCase> maps) {
    List<Trip> trips =
        maps.stream()
            .map(
                map ->
                    shape
                        .posed(map)
                        .under(shape.givesMoves() ? STRAIGHT : LOOSEST)
                        .trip(Axes.USUAL))
            .toList();
    List<Optional<Answer.Given>> given =
        trips.stream()
            .map(
                trip ->
                    Optional.of(run(shape, trip, Request.Manner.BRIEF))
                        .filter(run -> run.outcome() == Transcript.Outcome.RETURNED)
                        .map(Answer.Given::by))
            .toList();
    Scored best = new Scored(shape, 0, 3 * maps.size());
    for (Answer reading :
        given.stream()
            .flatMap(Optional::stream)
            .flatMap(each -> Answer.readingsOf(each).stream())
            .distinct()
            .sorted(Comparator.comparing(Answer::kind))
            .toList()) {
      List<Integer> points =
          IntStream.range(0, trips.size())
              .mapToObj(
                  i -> given.get(i).map(each -> points(reading, each, trips.get(i))).orElse(0))
              .toList();
      // A reading that finds no path anywhere is right where there is no route, but only by chance.
      boolean findsPath =
          IntStream.range(0, trips.size())
              .anyMatch(i -> points.get(i) > 0 && trips.get(i).cheapest(searcher).found());
      int score = findsPath ? points.stream().mapToInt(Integer::intValue).sum() : 0;
      // A path that is not the cheapest tells more than a cost that is.
      boolean isCostOverPath =
          reading.kind() == Answer.Kind.COST
              && best.shape().answer().kind() != Answer.Kind.COST
              && 2 * best.score() >= score;
      if (score > best.score() && !isCostOverPath) {
        best = new Scored(shape.withAnswer(reading), score, best.most());
      }
    }
    return best;
  }

  private int points(Answer reading, Answer.Given given, Trip trip) {
    Trip straight = new Trip(trip.query(), STRAIGHT, trip.axes());
    Trip slanted =
        new Trip(trip.query(), new Rules(8, Rules.Corners.CUT, Rules.ROOT_TWO, false), trip.axes());
    double fewest = trip.cheapest(searcher).cost();
    if (reading.kind() == Answer.Kind.COST) {
      double cost = reading.cost(given, trip).orElse(Double.POSITIVE_INFINITY);
      boolean isCheapest =
          Stream.of(trip, straight, slanted)
              .anyMatch(
                  under ->
                      Math.abs(Math.min(cost, 1e9) - Math.min(under.cheapest(searcher).cost(), 1e9))
                          < 0.05);
      return isCheapest ? 3 : 0;
    }
    List<Cell> path = reading.path(given, trip);
    if (Double.isInfinite(fewest)) {
      return path.size() > 1 && path.contains(trip.goal()) ? 0 : 3;
    }
    if (path.isEmpty() || Judgement.objectionTo(trip, path).isPresent()) {
      return 0;
    }
    return path.size() - 1 <= straight.cheapest(searcher).cost() ? 3 : 2;
  }
}
