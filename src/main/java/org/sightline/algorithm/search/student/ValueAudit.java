package org.sightline.algorithm.search.student;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.variables.CellFinder;
import org.sightline.algorithm.search.variables.Change;
import org.sightline.algorithm.search.variables.LineLog;
import org.sightline.algorithm.search.variables.Names;
import org.sightline.algorithm.search.variables.Thing;
import org.sightline.algorithm.search.variables.WatchedLines;
import org.sightline.api.Cell;
import org.sightline.trace.Narration;

/**
 * Goes through the lines of a failed search, and holds each number that they store to what the map
 * says of it. A wrong accusation is worse than none, so a number is judged only once it is clear
 * what the number is: an h by its name, and a g by its first value.
 */
final class ValueAudit {
  private static final int MOST_LINES = 30_000;

  /** Allows for 14 in place of 10√2, and for floats. */
  private static final double LEEWAY = 0.011;

  private static final double UNSET = 9999;

  /** An expansion, which began after so many lines had run. */
  private record Expansion(Cell cell, int after) {}

  private final Trip trip;
  private final WatchedLines lines;
  private final Searcher searcher;
  private final List<Expansion> expansions;
  private final Names names = new Names();
  private final Map<Cell, Double> remaining = new HashMap<>();
  private final Set<Cell> expanded = new HashSet<>();
  private final Set<String> notG = new HashSet<>();
  private final Set<String> openLists = new HashSet<>();

  /** Every g that has been stored for each cell. */
  private final Map<Cell, List<Double>> gs = new HashMap<>();

  /**
   * The line of this expansion that settled what became of each neighbour, which is its last test.
   */
  private final Map<Cell, Integer> settledAt = new HashMap<>();

  private String gName = "";

  /** What the program counts for a straight move, which is 10 in many tutorials. */
  private double unit = 1;

  private int next;
  private Cell current;
  private Cell inHand;
  private boolean isRepeat;

  /** Whether this is the first time in this expansion that a variable holds the cell in hand. */
  private boolean isFirstLook;

  private ValueAudit(Trip trip, Transcript run, WatchedLines lines, Searcher searcher) {
    this.trip = trip;
    this.lines = lines;
    this.searcher = searcher;
    expansions =
        Expansions.in(run, trip).entrySet().stream()
            .map(each -> new Expansion(each.getValue(), run.calls().get(each.getKey()).after()))
            .toList();
    current = trip.start();
    inHand = current;
    gs.put(current, new ArrayList<>(List.of(0.0)));
  }

  static Optional<WrongValue> of(
      Trip trip, Transcript run, Judgement judgement, WatchedLines lines, Searcher searcher) {
    boolean isEndless = judgement.flaw() == Judgement.Flaw.NEVER_ENDS;
    if (!isEndless && judgement.flaw() != Judgement.Flaw.NOT_SHORTEST) {
      return Optional.empty();
    }
    ValueAudit audit = new ValueAudit(trip, run, lines, searcher);
    // A search from the goal, or from both ends, has other g's and h's.
    if (audit.expansions.stream().limit(2).anyMatch(first -> first.cell().equals(trip.goal()))) {
      return Optional.empty();
    }
    audit.findG();
    Optional<WrongValue> wrong = Optional.empty();
    for (int line = 0; wrong.isEmpty() && line < Math.min(lines.size(), MOST_LINES); line++) {
      int at = line;
      wrong = audit.advanceTo(at).filter(any -> !isEndless).or(() -> audit.faultAt(at, isEndless));
    }
    return wrong;
  }

  /**
   * Finds the g by its values in the first expansion, which are the costs of the moves from the
   * start.
   */
  private void findG() {
    Set<Double> first = new HashSet<>();
    int end = expansions.size() > 1 ? expansions.get(1).after() : 0;
    for (int line = 0; line < Math.min(end, lines.size()); line++) {
      for (Change change : lines.changes(line)) {
        double cost = change.cell() == null ? Double.NaN : trip.cost(trip.start(), change.cell());
        double value = stored(change);
        first.add(numberIn(change.value()));
        if (Double.isFinite(cost) && value > 0 && !notG.contains(change.name())) {
          boolean isNamedOtherwise =
              names.isHeuristic(change.name())
                  || names.isPriority(change.name())
                  || names.isParent(change.name())
                  || isCoordinate(line, change);
          if (isNamedOtherwise || !(isNear(value, cost) || isNear(value, 10 * cost))) {
            notG.add(change.name());
          } else if (gName.isEmpty() || notG.contains(gName)) {
            gName = change.name();
            unit = isNear(value, cost) ? 1 : 10;
          }
        }
      }
    }
    gName = notG.contains(gName) ? "" : gName;
    // With no g to go by, a 10 and a 14 among the first values show the tutorials' costs.
    unit = gName.isEmpty() ? (first.containsAll(List.of(10.0, 14.0)) ? 10 : 1) : unit;
  }

  private boolean isCoordinate(int line, Change change) {
    return lines
        .at(line, finder -> finder.in(change.owner()))
        .filter(at -> at.x().contains(change.name()) || at.y().contains(change.name()))
        .isPresent();
  }

  /** Returns the number that a change stores for a cell, or NaN if it stores none. */
  private static double stored(Change change) {
    return change.kind() == Change.Kind.ENTRY ? numberIn(change.value()) : Double.NaN;
  }

  private static double numberIn(@Nullable Object value) {
    return value instanceof Number number && number.doubleValue() < UNSET
        ? number.doubleValue()
        : Double.NaN;
  }

  private static boolean isNear(double value, double wanted) {
    return Math.abs(value - wanted) <= LEEWAY * wanted + Judgement.EQUAL;
  }

  private static boolean isOver(double value, double most) {
    return value > most * (1 + LEEWAY) + Judgement.EQUAL;
  }

  /** Begins each expansion that comes before a line, and judges the expansion that then ends. */
  private Optional<WrongValue> advanceTo(int line) {
    Optional<WrongValue> wrong = Optional.empty();
    for (; next < expansions.size() && expansions.get(next).after() <= line; next++) {
      wrong = wrong.or(this::cheaperWayUnused);
      current = expansions.get(next).cell();
      isRepeat = !expanded.add(current);
      settledAt.clear();
    }
    return wrong;
  }

  private Optional<WrongValue> cheaperWayUnused() {
    for (Cell cell : trip.neighbours(current)) {
      double through = gOf(current) + unit * trip.cost(current, cell);
      if (!expanded.contains(cell) && settledAt.containsKey(cell) && isOver(gOf(cell), through)) {
        return wrong(
            WrongValue.Kind.G_KEPT,
            settledAt.get(cell),
            "the way through "
                + trip.name(current)
                + " reaches "
                + trip.name(cell)
                + " for "
                + shown(through)
                + ", yet the open list keeps that cell's "
                + gName
                + " of "
                + shown(gOf(cell))
                + ". It should become "
                + shown(through)
                + ".");
      }
    }
    return Optional.empty();
  }

  private double gOf(Cell cell) {
    return gs.getOrDefault(cell, List.of()).stream().min(Double::compare).orElse(Double.NaN);
  }

  private Optional<WrongValue> faultAt(int line, boolean isEndless) {
    Optional<WrongValue> wrong = Optional.empty();
    Cell before = inHand;
    List<Change> changes = lines.changes(line);
    for (Change change : changes) {
      Cell cell = change.cell();
      if (change.kind() == Change.Kind.VARIABLE
          && cell != null
          && !lines.isOffset(change)
          && !cell.equals(trip.goal())
          && lines.step(line).kind() != LineLog.Kind.CALL) {
        inHand = cell;
      }
      if (change.kind() == Change.Kind.REMOVED) {
        openLists.add(change.name());
      }
      wrong =
          wrong.or(
              () ->
                  isEndless
                      ? reopened(line, change)
                      : tooHigh(line, change)
                          .or(() -> wrongG(line, change))
                          .or(() -> notLowest(line, change)));
    }
    if (!inHand.equals(before)) {
      isFirstLook = settledAt.putIfAbsent(inHand, line) == null;
    } else if (isFirstLook
        && changes.isEmpty()
        && lines.step(line).call().equals(lines.step(settledAt.getOrDefault(inHand, line)).call())
        && lines.step(line).line() > lines.step(settledAt.getOrDefault(inHand, line)).line()) {
      settledAt.put(inHand, line);
    }
    return wrong;
  }

  private Optional<WrongValue> reopened(int line, Change change) {
    Cell cell = change.cell();
    return change.kind() == Change.Kind.ADDED
            && openLists.contains(change.name())
            && cell != null
            && expanded.contains(cell)
            && expansions.stream().skip(next).anyMatch(later -> later.cell().equals(cell))
        ? wrong(
            WrongValue.Kind.REOPENED,
            line,
            trip.name(cell)
                + " has been expanded already, so it should not go back into "
                + change.name()
                + ". This is why the search never ends.")
        : Optional.empty();
  }

  private Optional<WrongValue> tooHigh(int line, Change change) {
    boolean isReturned = change.name().equals(LineLog.RETURNED);
    String name =
        isReturned
            ? StringUtils.substringAfterLast("." + change.owner().type(), '.')
            : change.name();
    Cell cell =
        isReturned
            ? onlyCellOf(line, change.owner())
            : change.kind() == Change.Kind.VARIABLE ? inHand : change.cell();
    // Before the start is expanded, its h and f make no difference.
    if (cell == null || !trip.grid().isOpen(cell) || cell.equals(trip.start())) {
      return Optional.empty();
    }
    boolean isArgument =
        lines.step(line).kind() == LineLog.Kind.CALL
            || (change.kind() == Change.Kind.VARIABLE
                && !isReturned
                && lines.changes(line).size() > 1);
    double value = numberIn(change.value());
    if (names.isHeuristic(name) && !isArgument && isOver(value, remaining(cell))) {
      return wrong(
          WrongValue.Kind.H_TOO_HIGH,
          line,
          "h is "
              + shown(value)
              + " for "
              + trip.name(cell)
              + ", but the cheapest route from there to the goal costs "
              + shown(remaining(cell))
              + ". h should be at most that.");
    }
    double priority =
        change.kind() == Change.Kind.ADDED
            ? priorityOf(change.value())
            : names.isPriority(name) && change.kind() == Change.Kind.ENTRY ? value : Double.NaN;
    double through = gOf(current) + unit * trip.cost(current, cell);
    boolean isKnown = !isRepeat && gs.getOrDefault(current, List.of()).size() == 1;
    return isKnown && isOver(priority, through + remaining(cell))
        ? wrong(
            WrongValue.Kind.H_TOO_HIGH,
            line,
            "the priority of "
                + trip.name(cell)
                + " is "
                + shown(priority)
                + ". Its g is "
                + shown(through)
                + " and the cheapest route on from there costs "
                + shown(remaining(cell))
                + ", so g + h should be at most "
                + shown(through + remaining(cell))
                + ".")
        : Optional.empty();
  }

  /** Returns the one cell, apart from the goal, that a call's variables hold. */
  private @Nullable Cell onlyCellOf(int line, Thing call) {
    List<Cell> cells =
        lines.at(
            line,
            finder ->
                IntStream.range(0, call.size())
                    .mapToObj(
                        entry ->
                            finder
                                .cellOf(call.valueAt(entry))
                                .or(
                                    () ->
                                        finder
                                            .named(call, call.nameAt(entry))
                                            .map(CellFinder.Sighting::cell)))
                    .flatMap(Optional::stream)
                    .filter(cell -> !cell.equals(trip.goal()))
                    .distinct()
                    .toList());
    return cells.size() == 1 ? cells.get(0) : null;
  }

  private double remaining(Cell cell) {
    return unit
        * remaining.computeIfAbsent(
            cell, from -> trip.cheapest(from, trip.goal(), searcher).cost());
  }

  private Optional<WrongValue> wrongG(int line, Change change) {
    Cell cell = change.cell();
    boolean isNode = change.kind() == Change.Kind.ADDED && change.value() instanceof Thing;
    double g =
        isNode
            ? numberIn(((Thing) change.value()).get(gName).orElse(null))
            : change.name().equals(gName) ? stored(change) : Double.NaN;
    if (cell == null || !(g > 0) || !Double.isFinite(trip.cost(current, cell))) {
      return Optional.empty();
    }
    // A new node counts only once it is on the open list, since it may yet be thrown away.
    if (isNode
        ? openLists.contains(change.name())
        : change.owner().kind() != Thing.Kind.RECORD
            || numberIn(change.old()) > 0
            || !lines.at(line, finder -> finder.in(change.owner())).isPresent()) {
      gs.computeIfAbsent(cell, first -> new ArrayList<>()).add(g);
    }
    double move = unit * trip.cost(current, cell);
    List<Double> ofCurrent = gs.getOrDefault(current, List.of());
    if (!ofCurrent.isEmpty() && ofCurrent.stream().noneMatch(before -> isNear(g, before + move))) {
      return wrong(
          WrongValue.Kind.G_IS_NO_SUM,
          line,
          gName
              + " of "
              + trip.name(cell)
              + " becomes "
              + shown(g)
              + ". It should be "
              + shown(gOf(current) + move)
              + ", which is "
              + shown(gOf(current))
              + " for "
              + trip.name(current)
              + " and "
              + shown(move)
              + " for the move.");
    }
    double old = numberIn(change.old());
    return old > 0 && isOver(g, old)
        ? wrong(
            WrongValue.Kind.G_RAISED,
            line,
            gName
                + " of "
                + trip.name(cell)
                + " rises from "
                + shown(old)
                + " to "
                + shown(g)
                + ". It should stay at "
                + shown(old)
                + ", the cheaper way.")
        : Optional.empty();
  }

  private Optional<WrongValue> notLowest(int line, Change change) {
    Cell chosen = next < expansions.size() ? expansions.get(next).cell() : trip.goal();
    if (change.kind() != Change.Kind.REMOVED || !chosen.equals(change.cell())) {
      return Optional.empty();
    }
    // A map that is used as an open list has the priorities as its keys.
    Thing open = change.owner();
    double taken = open.isCollection() ? priorityOf(change.value()) : numberIn(change.value());
    IntToDoubleFunction priority =
        entry ->
            open.isCollection() ? priorityOf(open.valueAt(entry)) : numberIn(open.keyAt(entry));
    return lines.at(
        line,
        finder ->
            IntStream.range(0, open.size())
                .boxed()
                .filter(
                    entry ->
                        priority.applyAsDouble(entry) < taken - Judgement.EQUAL
                            && finder
                                .cellOf(open.valueAt(entry))
                                .filter(cell -> !expanded.contains(cell))
                                .isPresent())
                .min(Comparator.comparingDouble(priority::applyAsDouble))
                .flatMap(
                    lowest ->
                        wrong(
                            change.value() instanceof Thing node && node.kind() == Thing.Kind.RECORD
                                ? WrongValue.Kind.NOT_LOWEST
                                : WrongValue.Kind.OUT_OF_ORDER,
                            line,
                            "it takes an entry whose priority is "
                                + shown(taken)
                                + ", while "
                                + change.name()
                                + " holds "
                                + trip.name(finder.cellOf(open.valueAt(lowest)).orElseThrow())
                                + " with "
                                + shown(priority.applyAsDouble(lowest))
                                + ". It should take the lowest.")));
  }

  /** Returns the first number of an entry such as (f, cell), or a node's f, or else NaN. */
  private double priorityOf(Object value) {
    if (!(value instanceof Thing entry) || entry.size() < 2) {
      return Double.NaN;
    }
    if (entry.kind() == Thing.Kind.LIST) {
      boolean hasCellApart =
          entry.values().stream().anyMatch(part -> !(part instanceof Number))
              || entry.valueAt(0) instanceof Double;
      return hasCellApart ? numberIn(entry.valueAt(0)) : Double.NaN;
    }
    return field(entry, names::isPriority)
        .orElseGet(
            () ->
                numberIn(entry.get(gName).orElse(null))
                    + field(entry, names::isHeuristic).orElse(Double.NaN));
  }

  private static Optional<Double> field(Thing node, Predicate<String> named) {
    return IntStream.range(0, node.size())
        .filter(entry -> named.test(node.nameAt(entry)))
        .mapToObj(entry -> numberIn(node.valueAt(entry)))
        .findFirst();
  }

  private static String shown(double number) {
    return Narration.exact(number);
  }

  private static Optional<WrongValue> wrong(WrongValue.Kind kind, int line, String words) {
    return Optional.of(new WrongValue(kind, line, words));
  }
}
