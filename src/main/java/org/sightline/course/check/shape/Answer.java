package org.sightline.course.check.shape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.algorithm.search.variables.CellFinder;
import org.sightline.algorithm.search.variables.LineLog;
import org.sightline.algorithm.search.variables.Names;
import org.sightline.algorithm.search.variables.Thing;
import org.sightline.algorithm.search.variables.Values;
import org.sightline.api.Cell;
import org.sightline.world.Direction;

/**
 * Where a learner's function leaves its path, and in what form.
 *
 * @param part the variable, and then the fields and indexes, that lead to the answer
 * @param extra 1 if the function's cost counts the start's own cell, and otherwise 0
 */
public record Answer(
    Kind kind, List<String> part, boolean rowFirst, boolean isReversed, int extra) {
  static final Answer UNKNOWN = new Answer(Kind.CELLS, List.of("answer"), false, false, 0);

  private static final Pattern PRINTED_CELL =
      Pattern.compile(
          "(?<![\\d.])(\\d{1,4})(?: ?, ?(?:[a-z]+ ?[=:] ?)?| (?=\\d+ *(?:\\n"
              + "|$))|\\]\\[)(\\d{1,4})(?![\\d.])");

  private static final Pattern COST_NAME =
      Pattern.compile("(?i)cost|dist|length|steps|moves|min|best|short|total|result|ans");

  /** The forms of an answer, in the order in which they are preferred. */
  public enum Kind {
    CELLS("returns a list of cells"),
    ACTIONS("returns a list of actions"),
    LAST_NODE("leaves its path in the parents of the goal's node"),
    PARENTS("returns each cell's parent"),
    NUMBERED("returns a table in which its path is numbered"),
    PRINTED("prints its path"),
    COST("returns only the cost of its path");

    private final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  /**
   * What a search gave: its variables, of which "answer" is the value that it returned, and what it
   * printed.
   */
  record Given(Thing variables, String printed) {
    static Given by(Transcript raw) {
      return new Given(LineLog.of(raw.dump().answer()).globals(), raw.dump().printed());
    }

    Optional<Object> at(List<String> part) {
      Optional<Object> value = Optional.of(variables);
      for (String key : part) {
        value =
            value.flatMap(
                holder -> holder instanceof Thing thing ? thing.get(key) : Optional.empty());
      }
      return value;
    }
  }

  /** Lists every way in which an answer like this one could be read. */
  static List<Answer> readingsOf(Given given) {
    List<List<String>> parts = new ArrayList<>(List.of(List.of("answer")));
    for (String variable : List.of("answer", "self")) {
      if (given.at(List.of(variable)).orElse("") instanceof Thing whole
          && whole.size() <= (whole.isCollection() ? 6 : 20)) {
        IntStream.range(0, whole.size())
            .forEach(entry -> parts.add(List.of(variable, whole.nameAt(entry))));
      }
    }
    List<Answer> readings = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      for (List<String> part : kind == Kind.PRINTED ? parts.subList(0, 1) : parts) {
        if (kind == Kind.COST && part.get(0).equals("self") && !isNamedAsCost(part.get(1))) {
          continue;
        }
        for (int way = 0; way < (kind == Kind.COST ? 2 : 4); way++) {
          readings.add(
              kind == Kind.COST
                  ? new Answer(kind, part, false, false, way)
                  : new Answer(kind, part, way % 2 == 0, way > 1, 0));
        }
      }
    }
    return readings;
  }

  /** A field such as the map's size equals a path's cost on some maps, so its name must agree. */
  private static boolean isNamedAsCost(String field) {
    return COST_NAME.matcher(field).find();
  }

  String sentence() {
    return "The function "
        + kind.words
        + (isReversed && kind != Kind.LAST_NODE ? ", goal first" : "")
        + (part.get(0).equals("self")
            ? ", in its field " + part.get(1) + "."
            : part.size() > 1 ? ", as part of its result." : ".");
  }

  Transcript read(Transcript raw, Trip trip) {
    if (raw.outcome() != Transcript.Outcome.RETURNED) {
      return raw;
    }
    Given given = Given.by(raw);
    String returned = given.at(part).map(Values::brief).orElse("");
    if (kind == Kind.COST) {
      OptionalDouble cost = cost(given, trip);
      return cost.isPresent()
          ? raw.ending(Transcript.Outcome.RETURNED_COST, List.of(), "" + cost.getAsDouble())
          : raw.ending(raw.outcome(), List.of(), returned);
    }
    return raw.ending(raw.outcome(), path(given, trip), kind == Kind.PRINTED ? "" : returned);
  }

  /**
   * Returns the cost that was given. A negative or a huge number means that there is no route, as 0
   * does for two different cells.
   */
  OptionalDouble cost(Given given, Trip trip) {
    double cost =
        given.at(part).orElse("") instanceof Number number
            ? number.doubleValue() - extra * trip.ground(trip.grid().index(trip.start()))
            : -1;
    return cost < 0 || cost >= 9000 || (cost == 0 && !trip.start().equals(trip.goal()))
        ? OptionalDouble.empty()
        : OptionalDouble.of(cost);
  }

  /** Returns the path from the start to the goal, with any end that the function leaves out. */
  List<Cell> path(Given given, Trip trip) {
    CellFinder finder = new CellFinder(Axes.allOf(rowFirst), trip.start());
    Thing value =
        given.at(part).filter(Thing.class::isInstance).map(Thing.class::cast).orElse(null);
    if (kind == Kind.PRINTED) {
      return printed(given.printed(), trip);
    }
    if (value == null) {
      return List.of();
    }
    return switch (kind) {
      case CELLS ->
          value.kind() == Thing.Kind.LIST
              ? completed(inOrder(listed(value, finder)), value.size() == 0, trip)
              : List.of();
      case ACTIONS ->
          value.kind() == Thing.Kind.LIST ? walked(inOrder(value.values()), trip) : List.of();
      case LAST_NODE ->
          lastNode(value, finder, trip)
              .map(last -> completed(ancestors(last, finder, trip), false, trip))
              .orElse(List.of());
      case NUMBERED -> byNumbers(value, trip);
      default -> byParents(value, finder, trip);
    };
  }

  private <T> List<T> inOrder(List<T> items) {
    List<T> ordered = new ArrayList<>(items);
    if (isReversed) {
      Collections.reverse(ordered);
    }
    return ordered;
  }

  private static List<Cell> listed(Thing list, CellFinder finder) {
    List<Cell> cells =
        list.values().stream().flatMap(value -> finder.cellOf(value).stream()).toList();
    return cells.size() == list.size() ? cells : List.of();
  }

  private static List<Cell> completed(List<Cell> cells, boolean isEmptyList, Trip trip) {
    if (cells.isEmpty()) {
      // A function that leaves out both ends has nothing to list for a single move.
      return isEmptyList && Double.isFinite(trip.cost(trip.start(), trip.goal()))
          ? List.of(trip.start(), trip.goal())
          : List.of();
    }
    List<Cell> path = new ArrayList<>(cells);
    if (!path.contains(trip.start()) && Double.isFinite(trip.cost(trip.start(), path.get(0)))) {
      path.add(0, trip.start());
    }
    if (!path.contains(trip.goal())
        && Double.isFinite(trip.cost(path.get(path.size() - 1), trip.goal()))) {
      path.add(trip.goal());
    }
    return path;
  }

  private static List<Cell> walked(List<Object> actions, Trip trip) {
    List<Cell> path = new ArrayList<>(List.of(trip.start()));
    for (Object action : actions) {
      String name = String.join("_", Names.split(action.toString())).toUpperCase(Locale.ROOT);
      String compass =
          Map.of(
                  "UP", "NORTH", "U", "NORTH", "DOWN", "SOUTH", "D", "SOUTH", "LEFT", "WEST", "L",
                  "WEST", "RIGHT", "EAST", "R", "EAST")
              .getOrDefault(name, name);
      Optional<Direction> way =
          Stream.of(Direction.values())
              .filter(
                  each ->
                      each.name().equals(compass)
                          || (compass.length() == 1
                              && !each.name().contains("_")
                              && each.name().startsWith(compass)))
              .findFirst();
      if (way.isEmpty()) {
        return List.of();
      }
      path.add(way.get().from(path.get(path.size() - 1)));
    }
    return path;
  }

  /**
   * Returns the node itself or, from a table of nodes, the goal's node if that has been given a
   * parent.
   */
  private static Optional<Thing> lastNode(Thing value, CellFinder finder, Trip trip) {
    if (!value.isCollection()) {
      return Optional.of(value);
    }
    return value.values().stream()
        .flatMap(
            row ->
                row instanceof Thing list && list.isCollection()
                    ? list.values().stream()
                    : Stream.empty())
        .filter(
            node ->
                node instanceof Thing thing
                    && finder.cellOf(node).equals(Optional.of(trip.goal()))
                    && finder.parentOf(thing).isPresent())
        .map(Thing.class::cast)
        .findFirst();
  }

  private static List<Cell> ancestors(Thing last, CellFinder finder, Trip trip) {
    List<Cell> path = new ArrayList<>();
    Optional<Thing> node = Optional.of(last).filter(any -> last.kind() == Thing.Kind.RECORD);
    while (node.isPresent() && path.size() <= trip.grid().size()) {
      finder.cellOf(node.get()).ifPresent(cell -> path.add(0, cell));
      node =
          node.get().values().stream()
              .filter(Thing.class::isInstance)
              .map(Thing.class::cast)
              .filter(field -> field.type().equals(last.type()))
              .findFirst();
    }
    return path;
  }

  private static List<Cell> byParents(Thing map, CellFinder finder, Trip trip) {
    Map<Cell, Cell> parents = new HashMap<>();
    for (int entry = 0; map.kind() == Thing.Kind.MAP && entry < map.size(); entry++) {
      Optional<Cell> parent = finder.cellOf(map.valueAt(entry));
      finder
          .cellOf(map.keyAt(entry))
          .ifPresent(cell -> parent.ifPresent(before -> parents.put(cell, before)));
    }
    List<Cell> path = new ArrayList<>(List.of(trip.goal()));
    while (!path.get(0).equals(trip.start())
        && parents.containsKey(path.get(0))
        && path.size() <= parents.size()) {
      path.add(0, parents.get(path.get(0)));
    }
    return path.size() == 1 && !trip.start().equals(trip.goal()) ? List.of() : path;
  }

  /** Goes back from the goal, each time to a neighbour whose number is one less. */
  private static List<Cell> byNumbers(Thing table, Trip trip) {
    Function<Cell, Optional<Double>> numberAt =
        cell ->
            table
                .get("" + cell.y())
                .flatMap(
                    row -> row instanceof Thing list ? list.get("" + cell.x()) : Optional.empty())
                .flatMap(
                    value ->
                        value instanceof Number number && Math.abs(number.doubleValue()) < 9000
                            ? Optional.of(number.doubleValue())
                            : Optional.empty());
    List<Cell> path = new ArrayList<>(List.of(trip.goal()));
    while (!path.get(0).equals(trip.start())) {
      Optional<Double> wanted = numberAt.apply(path.get(0)).map(number -> number - 1);
      Optional<Cell> before =
          Stream.of(Direction.values())
              .map(way -> way.from(path.get(0)))
              .filter(
                  cell ->
                      trip.grid().isOpen(cell)
                          && wanted.isPresent()
                          && wanted.equals(numberAt.apply(cell)))
              .findFirst();
      if (before.isEmpty()) {
        return List.of();
      }
      path.add(0, before.get());
    }
    return path;
  }

  /**
   * Reads back from the last goal that was printed, for as long as each cell touches the next.
   * Other lines may name cells too.
   */
  private List<Cell> printed(String text, Trip trip) {
    List<Cell> cells = inOrder(printedCells(text));
    for (int last = cells.size() - 1; last >= 0; last--) {
      int first = last;
      while (cells.get(last).equals(trip.goal())
          && first > 0
          && !cells.get(first).equals(trip.start())
          && touch(cells.get(first - 1), cells.get(first))) {
        first--;
      }
      List<Cell> path = completed(cells.subList(first, last + 1), false, trip);
      if (cells.get(last).equals(trip.goal()) && path.get(0).equals(trip.start())) {
        return path;
      }
    }
    return List.of();
  }

  List<Cell> printedCells(String text) {
    List<Cell> found = new ArrayList<>();
    for (Matcher cell = PRINTED_CELL.matcher(text); cell.find(); ) {
      found.add(
          Axes.of(rowFirst)
              .cell(
                  Axes.Form.PAIR,
                  Integer.parseInt(cell.group(1)),
                  Integer.parseInt(cell.group(2))));
    }
    return found;
  }

  private static boolean touch(Cell one, Cell other) {
    return Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y())) == 1;
  }
}
