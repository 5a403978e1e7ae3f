package org.sightline.course.check.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.algorithm.search.variables.CellFinder;
import org.sightline.algorithm.search.variables.Change;
import org.sightline.algorithm.search.variables.LineLog;
import org.sightline.algorithm.search.variables.Thing;
import org.sightline.api.Cell;
import org.sightline.course.check.Request;
import org.sightline.course.check.TestCase;
import org.sightline.world.Direction;

/**
 * What a pathfinder's variables show on two small maps: which way round it writes its cells, at
 * which line it expands one, and what it counts for a diagonal move.
 *
 * @param tapped the function that has the tap's line
 */
record Survey(Axes axes, @Nullable Tap tap, String tapped, OptionalDouble diagonal) {
  static final Survey NONE = new Survey(Axes.USUAL, null, "", OptionalDouble.empty());

  /** On this map the start has eight neighbours, and a search opens more cells than it expands. */
  private static final String WITH_ROUTE = "......./.S.#..G/.......";

  /** On this map a search expands every cell that it reaches, and follows no parents. */
  private static final String WITHOUT_ROUTE = "S..#./.#.#G";

  private record Run(Trip trip, LineLog log, List<Cell> path) {
    CellFinder finder(Axes axes) {
      CellFinder finder = new CellFinder(axes, trip.start());
      finder.learnFrom(log);
      return finder;
    }
  }

  static Survey of(Calling calling, Axes likely, Rules rules, Probes probes) {
    Run routed = run(calling, WITH_ROUTE, rules, probes);
    Axes axes = likely;
    for (Axes.Form form : Axes.Form.values()) {
      axes =
          cellsOnMap(routed, axes.flipped(form)) > cellsOnMap(routed, axes)
              ? axes.flipped(form)
              : axes;
    }
    Map<Tap, String> functions = new HashMap<>();
    Map<Tap, List<Cell>> withRoute = sequences(routed, axes, functions);
    Run walledIn = run(calling, WITHOUT_ROUTE, rules, probes);
    Map<Tap, List<Cell>> withoutRoute = sequences(walledIn, axes, functions);
    Cell goal = routed.trip().goal();
    Tap tap =
        withRoute.keySet().stream()
            .filter(
                each ->
                    spreads(withRoute.getOrDefault(each, List.of()), routed)
                        && spreads(withoutRoute.getOrDefault(each, List.of()), walledIn))
            .filter(
                each ->
                    routed.path().stream()
                        .allMatch(
                            cell ->
                                cell.equals(goal)
                                    || withRoute.getOrDefault(each, List.of()).contains(cell)))
            .min(
                Comparator.comparingInt(
                        (Tap each) ->
                            -Set.copyOf(withoutRoute.getOrDefault(each, List.of())).size())
                    .thenComparing(each -> repeatsAtOnce(withRoute.getOrDefault(each, List.of())))
                    .thenComparingLong(
                        each ->
                            withRoute.getOrDefault(each, List.of()).stream()
                                .filter(cell -> !cell.equals(goal))
                                .count())
                    .thenComparingInt(
                        each -> Math.min(20, withoutRoute.getOrDefault(each, List.of()).size())))
            .orElse(null);
    return new Survey(axes, tap, functions.getOrDefault(tap, ""), diagonal(routed, axes));
  }

  private static Run run(Calling calling, String picture, Rules rules, Probes probes) {
    Trip trip = calling.posed(TestCase.drawn(picture, 8)).under(rules).trip(Axes.USUAL);
    Transcript run = calling.read(probes.run(calling, trip, Request.Manner.SURVEY), trip);
    return new Run(trip, LineLog.of(run.dump().lines()), run.path());
  }

  /**
   * Counts the cells of the map that the changes are about. Read the wrong way round, many lie off
   * it.
   */
  private static long cellsOnMap(Run run, Axes axes) {
    CellFinder finder = run.finder(axes);
    long count = 0;
    for (int step = 0; step < run.log().size(); step++) {
      count +=
          Change.of(run.log(), step, finder).stream()
              .filter(change -> change.cell() != null && run.trip().grid().contains(change.cell()))
              .count();
    }
    return count;
  }

  /** Returns the cell that each variable holds, each time that each line has run. */
  private static Map<Tap, List<Cell>> sequences(Run run, Axes axes, Map<Tap, String> functions) {
    CellFinder finder = run.finder(axes);
    Map<Tap, List<Cell>> sequences = new LinkedHashMap<>();
    for (int index = 0; index < run.log().size(); index++) {
      LineLog.Step step = run.log().step(index);
      run.log().goTo(index);
      Thing call = step.call();
      for (int entry = 0;
          (step.kind() == LineLog.Kind.PLAIN || step.kind() == LineLog.Kind.CALL)
              && entry < call.size();
          entry++) {
        String name = call.nameAt(entry);
        Object value = call.valueAt(entry);
        finder
            .member(value)
            .filter(any -> finder.in(value).isPresent() || finder.names().isPath(name))
            .map(found -> found.under(name))
            .or(() -> finder.named(call, name))
            .ifPresent(
                found -> {
                  Tap tap = new Tap(step.file(), step.line(), step.kind(), found.x(), found.y());
                  functions.put(tap, call.type());
                  sequences.computeIfAbsent(tap, first -> new ArrayList<>()).add(found.cell());
                });
      }
    }
    return sequences;
  }

  /**
   * Whether a cell comes twice running, as it does at a line inside the loop over its neighbours.
   */
  private static boolean repeatsAtOnce(List<Cell> cells) {
    return IntStream.range(1, cells.size())
        .anyMatch(index -> cells.get(index).equals(cells.get(index - 1)));
  }

  /**
   * Whether cells could be a search's expansions: they begin at the start, and each is open and
   * touches an earlier one.
   */
  private static boolean spreads(List<Cell> cells, Run run) {
    Set<Cell> reached = new HashSet<>(Set.of(run.trip().start()));
    for (Cell cell : cells) {
      if (!reached.contains(cell)
          && (!run.trip().grid().isOpen(cell)
              || Stream.of(Direction.values())
                  .noneMatch(way -> reached.contains(way.from(cell))))) {
        return false;
      }
      reached.add(cell);
    }
    return reached.size() > 2 && cells.get(0).equals(run.trip().start());
  }

  /**
   * Finds a number that is first stored as one value for the start's straight neighbours, and as
   * one for its diagonal ones.
   */
  private static OptionalDouble diagonal(Run run, Axes axes) {
    CellFinder finder = run.finder(axes);
    Map<String, Map<Cell, Double>> firstNumbers = new LinkedHashMap<>();
    for (int step = 0; step < run.log().size(); step++) {
      for (Change change : Change.of(run.log(), step, finder)) {
        BiConsumer<String, Object> note =
            (name, value) -> {
              if (change.cell() != null
                  && value instanceof Number number
                  && number.doubleValue() > 0
                  && number.doubleValue() < 1000
                  && !finder.names().isParent(name)) {
                firstNumbers
                    .computeIfAbsent(name, first -> new HashMap<>())
                    .putIfAbsent(change.cell(), number.doubleValue());
              }
            };
        if (change.kind() == Change.Kind.ENTRY) {
          note.accept(change.name(), change.value());
        } else if (change.kind() == Change.Kind.ADDED && change.value() instanceof Thing entry) {
          IntStream.range(0, entry.size())
              .forEach(part -> note.accept(entry.nameAt(part), entry.valueAt(part)));
        }
      }
    }
    return firstNumbers.values().stream()
        .mapToDouble(numbers -> sameFor(4, numbers, run) / sameFor(0, numbers, run))
        .filter(ratio -> ratio >= 1)
        .max();
  }

  /** Returns the one number of the four moves from this one on, or NaN if they differ. */
  private static double sameFor(int firstMove, Map<Cell, Double> numbers, Run run) {
    List<Double> found =
        IntStream.range(firstMove, firstMove + 4)
            .mapToObj(
                move ->
                    numbers.getOrDefault(Direction.of(move).from(run.trip().start()), Double.NaN))
            .distinct()
            .toList();
    return found.size() == 1 ? found.get(0) : Double.NaN;
  }
}
