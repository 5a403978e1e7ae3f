package org.sightline.course.check.shape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.api.Cell;
import org.sightline.course.check.Request;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.TestMaps;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.CodeUse;

/**
 * Finds the rules that a pathfinder follows: those under which its paths on some small maps are
 * most nearly right.
 */
final class RuleFinder {
  /** Maps on which corners, and the length of a diagonal, decide the path. */
  private static final List<String> TELLING =
      List.of(
          "S#/.G",
          "S./#G",
          "S#./#../..G",
          "G#./#../..S",
          "S..#./..#../.#.../#...G",
          "S.../.#../..#./...G",
          "...#.../..#.#../S..#..G/.#####./.......",
          "..#.#../.#.#.#./S.#.#.G/.#####./.......",
          ".....#../..#...../S.#.##.G/..#.#.../....#...");

  private static final TestCase PLATEAU =
      new TestCase(
          Tiles.of(List.of("99999", ".....")),
          new Cell(0, 0),
          new Cell(4, 0),
          8,
          CodeUse.NEW_OBJECT);

  private static final int RANDOM_MAPS = 40;

  /**
   * A mistake seldom makes a path illegal, so an illegal path says more about the rules than a
   * costly one.
   */
  private static final int ILLEGAL = 5;

  private final Calling calling;
  private final Probes probes;
  private final Searcher searcher = new Searcher();

  RuleFinder(Calling calling, Probes probes) {
    this.calling = calling;
    this.probes = probes;
  }

  /**
   * Finds the moves. The length of a diagonal is {@code counted} if the program's variables have
   * shown it.
   */
  Rules moves(OptionalDouble counted) {
    if (calling.givesMoves()) {
      return Probes.STRAIGHT;
    }
    List<Rules> candidates = new ArrayList<>(List.of(Probes.STRAIGHT));
    double ratio = counted.orElse(0);
    List<Double> lengths =
        ratio >= 1 && ratio <= 2
            ? List.of(ChosenRules.diagonalOf(ratio).orElse(ratio))
            : List.of(Rules.ROOT_TWO, 1.0);
    lengths.forEach(
        length ->
            Stream.of(Rules.Corners.values())
                .forEach(corners -> candidates.add(new Rules(8, corners, length, false))));
    List<TestCase> maps =
        Stream.concat(
                TELLING.stream().map(picture -> TestCase.drawn(picture, 8)),
                TestMaps.small(RANDOM_MAPS, false).stream())
            .toList();
    // A lone diagonal is a slip in a list of four offsets. From corner to corner, a search needs no
    // other.
    boolean hasFixedEnds =
        calling instanceof Shape shape && shape.table().demands().isCornerToCorner();
    if (!hasFixedEnds && diagonalsTaken(maps) == 1) {
      return Probes.STRAIGHT;
    }
    return Collections.min(
        candidates,
        Comparator.comparingInt(rules -> maps.stream().mapToInt(map -> penalty(map, rules)).sum()));
  }

  private long diagonalsTaken(List<TestCase> maps) {
    return maps.stream()
        .map(map -> answer(calling.posed(map).trip(Axes.USUAL)).path())
        .flatMap(
            path ->
                IntStream.range(1, path.size())
                    .mapToObj(
                        i ->
                            new Cell(
                                path.get(i).x() - path.get(i - 1).x(),
                                path.get(i).y() - path.get(i - 1).y())))
        .filter(move -> Math.abs(move.x()) == 1 && Math.abs(move.y()) == 1)
        .distinct()
        .count();
  }

  private int penalty(TestCase map, Rules rules) {
    Judgement.Flaw flaw = judged(map, rules).flaw();
    boolean givesPath =
        !(calling instanceof Shape shape && shape.answer().kind() == Answer.Kind.COST);
    return flaw == null ? 0 : flaw == Judgement.Flaw.INVALID_PATH && givesPath ? ILLEGAL : 1;
  }

  private Judgement judged(TestCase map, Rules rules) {
    Trip trip = calling.posed(map).under(rules).trip(Axes.USUAL);
    return Judgement.of(trip, answer(trip), searcher);
  }

  /**
   * A table is the same under any moves, so it is sent with the usual ones and the answer is
   * remembered.
   */
  private Transcript answer(Trip trip) {
    Trip sent = calling.givesMoves() ? trip : new Trip(trip.query(), Rules.USUAL, trip.axes());
    return calling.read(probes.run(calling, sent, Request.Manner.BRIEF), trip);
  }

  /**
   * Returns the rules with costly ground, if the pathfinder crosses such ground where it must and
   * avoids it where it can.
   */
  Rules withCosts(Rules plain) {
    Rules costly = new Rules(plain.moves(), plain.corners(), plain.diagonal(), true);
    boolean heedsCosts =
        !(calling instanceof Shape shape && shape.form() == MapForm.WALLS)
            && Stream.of("S5G", "S99G/.99./....")
                .allMatch(picture -> judged(TestCase.drawn(picture, 8), costly).flaw() == null);
    // A pathfinder that stays on the plateau has costs of another kind, such as differences in
    // height.
    return heedsCosts && judged(PLATEAU, costly).flaw() == null ? costly : plain;
  }

  /**
   * Counts the maps with costly ground on which the pathfinder is wrong, under the moves that suit
   * it best.
   */
  long faultsWithCosts() {
    return Stream.of(
            Rules.USUAL.withMoves(4),
            Rules.USUAL,
            new Rules(8, Rules.Corners.CUT, Rules.ROOT_TWO, true),
            new Rules(8, Rules.Corners.CUT, 1, true))
        .mapToLong(this::faults)
        .min()
        .orElseThrow();
  }

  private long faults(Rules rules) {
    return TestMaps.small(RANDOM_MAPS / 2, rules.costs()).stream()
        .filter(map -> judged(map, rules).flaw() != null)
        .count();
  }

  /**
   * Says what the pathfinder gives when there is no route, or is empty if it gives nothing sound.
   */
  String withNoRoute(Rules rules, BiPredicate<Transcript, Trip> isAccepted) {
    Trip trip = calling.posed(Probes.BARRED).under(rules).trip(Axes.USUAL);
    Transcript run = answer(trip);
    String gives =
        switch (run.outcome()) {
          case THREW ->
              run.detail()
                  .replaceFirst("^raised", "raises")
                  .replaceFirst("^threw", "throws")
                  .replaceFirst("^called", "calls");
          case RETURNED ->
              run.path().size() > 1
                  ? "gives the best path that it has"
                  : run.detail().isEmpty() || run.detail().length() > 12
                      ? "gives no path"
                      : "returns " + run.detail();
          default -> "";
        };
    return gives.isEmpty() || !isAccepted.test(run, trip) ? "" : "With no route it " + gives + ".";
  }
}
