package org.sightline.course.check.shape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.algorithm.search.variables.CellFinder;
import org.sightline.algorithm.search.variables.Thing;
import org.sightline.algorithm.search.variables.Values;
import org.sightline.api.Cell;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.shape.Role.Cast;
import org.sightline.world.Direction;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.CodeUse;

/**
 * What a script gives its function when it calls the function itself: the arguments by name, and
 * the global variables.
 */
record OwnCall(Shape shape, Thing given) {
  private static final int MOST_CELLS = 300 * 300;

  /** Runs the script, and returns its call if it gets as far as making one. */
  static Optional<OwnCall> of(Shape shape, Probes probes) {
    Thing given = probes.ownCallOf(shape);
    return given.size() == 0 ? Optional.empty() : Optional.of(new OwnCall(shape, given));
  }

  private Optional<Object> valueOf(Role role) {
    return shape.cast().stream()
        .filter(each -> each.role() == role)
        .findFirst()
        .flatMap(each -> given.get(each.name()));
  }

  /**
   * Returns the cast with the script's own numbers and truths for the parameters that are neither
   * the map nor its ends.
   */
  List<Cast> cast() {
    return shape.cast().stream()
        .map(
            each ->
                given
                    .get(each.name())
                    .filter(
                        value ->
                            each.role() == Role.OTHER
                                && (value instanceof Long
                                    || (value instanceof Thing.Word word && word.isTruth())))
                    .map(value -> Cast.fixed(each.name(), Invocation.Kind.LITERAL, literal(value)))
                    .orElse(each))
        .toList();
  }

  private static String literal(Object value) {
    if (value instanceof Double number && number == Math.rint(number)) {
      return number.isInfinite() ? "inf" : "" + number.longValue();
    }
    return value instanceof Thing.Word word
        ? StringUtils.capitalize(word.spelling())
        : Values.brief(value);
  }

  /** Returns the map's rows as literals, or none if the map is no table. */
  private List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    if (shape.form() != MapForm.WALLS
        && valueOf(Role.MAP).orElse("") instanceof Thing table
        && table.kind() == Thing.Kind.LIST) {
      for (Object row : table.values()) {
        rows.add(
            row instanceof Thing list
                ? list.values().stream().map(OwnCall::literal).toList()
                : row.toString().chars().mapToObj(letter -> "'" + (char) letter + "'").toList());
      }
    }
    boolean isTable =
        !rows.isEmpty()
            && rows.stream().allMatch(row -> !row.isEmpty() && row.size() == rows.get(0).size());
    return isTable && rows.size() * rows.get(0).size() <= MOST_CELLS ? rows : List.of();
  }

  /**
   * Whether this shape would put the script's own start in a wall, or off its map, which tells
   * against the shape.
   */
  boolean misplacesStart() {
    List<List<String>> rows = rows();
    return !rows.isEmpty()
        && end(Role.START, Role.START_FIRST, Role.START_SECOND, shape.table().start(), rows)
            .filter(
                start ->
                    start.y() < 0
                        || start.y() >= rows.size()
                        || start.x() < 0
                        || start.x() >= rows.get(0).size()
                        || rows.get(start.y()).get(start.x()).equals(shape.table().wall()))
            .isPresent();
  }

  Optional<Cell> size() {
    List<List<String>> rows = rows();
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(new Cell(rows.get(0).size(), rows.size()));
  }

  /** Returns the script's own search, if its map is a grid and both of its ends are open cells. */
  Optional<TestCase> search(Rules rules, Probes probes) {
    List<List<String>> rows = rows();
    Optional<Cell> start =
        end(Role.START, Role.START_FIRST, Role.START_SECOND, shape.table().start(), rows);
    Optional<Cell> goal =
        end(Role.GOAL, Role.GOAL_FIRST, Role.GOAL_SECOND, shape.table().goal(), rows);
    if (shape.table().demands().isCornerToCorner()) {
      start = Optional.of(new Cell(0, 0));
      goal = size().map(Direction.NORTH_WEST::from);
    }
    Optional<Tiles> tiles = shape.form().isTable() ? tilesOf(rows, rules, probes) : tilesOfGraph();
    if (start.isEmpty() || goal.isEmpty() || tiles.isEmpty()) {
      return Optional.empty();
    }
    // A search does not ask what its start stands on, so a script may well mark that cell.
    Tiles.Editor opened = tiles.get().edit();
    for (Cell end : List.of(start.get(), goal.get())) {
      if (!tiles.get().contains(end.x(), end.y())) {
        return Optional.empty();
      }
      opened.set(end.x(), end.y(), Math.max(Tiles.GROUND, tiles.get().cost(end.x(), end.y())));
    }
    return Optional.of(
        new TestCase(opened.done(), start.get(), goal.get(), rules, CodeUse.NEW_OBJECT));
  }

  private Optional<Cell> end(
      Role whole, Role first, Role second, String mark, List<List<String>> rows) {
    Axes axes = Axes.allOf(shape.rowFirst());
    if (valueOf(first).orElse("") instanceof Long one
        && valueOf(second).orElse("") instanceof Long other) {
      return Optional.of(axes.cell(Axes.Form.PAIR, one.intValue(), other.intValue()));
    }
    return valueOf(whole)
        .flatMap(new CellFinder(axes, new Cell(0, 0))::cellOf)
        .or(
            () ->
                IntStream.range(0, rows.size())
                    .filter(y -> rows.get(y).contains(mark))
                    .mapToObj(y -> new Cell(rows.get(y).indexOf(mark), y))
                    .findFirst());
  }

  private Optional<Tiles> tilesOf(List<List<String>> rows, Rules rules, Probes probes) {
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    Map<String, Integer> costs = new HashMap<>();
    Tiles.Editor tiles = Tiles.filled(rows.get(0).size(), rows.size(), Tiles.GROUND).edit();
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).size(); x++) {
        tiles.set(
            x,
            y,
            costs.computeIfAbsent(rows.get(y).get(x), symbol -> tileOf(symbol, rules, probes)));
      }
    }
    return Optional.of(tiles.done());
  }

  /**
   * A symbol that is neither the ground's nor the wall's is a wall if the function goes round it.
   */
  private int tileOf(String symbol, Rules rules, Probes probes) {
    Table table = shape.table();
    OptionalInt known = table.tileOf(symbol, rules.costs());
    if (known.isPresent()
        || !symbol.matches("'[^|]'|-?\\d{1,9}|True|False|None|inf")
        || probes.isSpent()) {
      return known.orElse(Tiles.GROUND);
    }
    return probes
                .score(shape.withTable(table.withSymbols(table.ground(), symbol)), Probes.WALLED)
                .score()
            > 3
        ? Tiles.WALL
        : Tiles.GROUND;
  }

  /**
   * Reads a graph as Red Blob Games has it, with a width, a height, a list of walls and perhaps a
   * dict of weights.
   */
  private Optional<Tiles> tilesOfGraph() {
    if (!(valueOf(Role.MAP).orElse("") instanceof Thing graph
        && graph.get("width").orElse("") instanceof Long width
        && graph.get("height").orElse("") instanceof Long height
        && graph.get("walls").orElse("") instanceof Thing walls
        && width > 0
        && height > 0
        && Math.max(width, height) <= 300)) {
      return Optional.empty();
    }
    Tiles blank = Tiles.filled(width.intValue(), height.intValue(), Tiles.GROUND);
    Tiles.Editor tiles = blank.edit();
    CellFinder finder = new CellFinder(Axes.USUAL, new Cell(0, 0));
    BiConsumer<Object, Integer> set =
        (place, cost) ->
            finder
                .cellOf(place)
                .filter(cell -> blank.contains(cell.x(), cell.y()))
                .ifPresent(cell -> tiles.set(cell.x(), cell.y(), cost));
    if (graph.get("weights").orElse("") instanceof Thing weights) {
      for (int entry = 0; entry < weights.size(); entry++) {
        set.accept(
            weights.keyAt(entry),
            weights.valueAt(entry) instanceof Long cost
                ? (int) Math.max(Tiles.GROUND, Math.min(Tiles.HIGHEST_COST, cost))
                : Tiles.GROUND);
      }
    }
    walls.values().forEach(wall -> set.accept(wall, Tiles.WALL));
    return Optional.of(tiles.done());
  }
}
