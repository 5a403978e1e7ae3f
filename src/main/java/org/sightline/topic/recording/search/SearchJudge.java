package org.sightline.topic.recording.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.FirstWrongExpansion;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.api.Cell;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Units;
import org.sightline.world.recording.Walls;
import org.sightline.world.terrain.CellGrid;

/**
 * Finds the first line at which a recorded search goes wrong. The game's rules are not known, so
 * only what is wrong under any likely rules counts. For one thread.
 */
public final class SearchJudge {
  /** Games round the numbers that they write. */
  private static final double ROUNDING = 0.02;

  /** The line that goes wrong, by its index among the agent's search lines. */
  public record Wrong(int line, String sentence) {}

  private final Walls walls;
  private final Units units;
  private final Searcher searcher = new Searcher();

  /** The grid that was last searched, in the game's own rows, with the map that it was made of. */
  private Map.@Nullable Entry<Tiles, CellGrid> lastGrid;

  public SearchJudge(Walls walls, Units units) {
    this.walls = walls;
    this.units = units;
  }

  public Optional<Wrong> judge(GameSearch search) {
    Optional<CellGrid> grid = gridAt(search.lines().frame(search.first()));
    return Stream.of(
            grid.flatMap(map -> expandsWall(search, map)),
            outOfOrder(search),
            grid.flatMap(map -> detour(search, map)))
        .flatMap(Optional::stream)
        .min(Comparator.comparingInt(Wrong::line));
  }

  private Optional<CellGrid> gridAt(int frame) {
    Scenario map = walls.at(frame);
    Tiles tiles = map.tiles();
    if (!map.hasTiles()) {
      return Optional.empty();
    }
    if (lastGrid == null || !lastGrid.getKey().equals(tiles)) {
      List<String> rows =
          IntStream.range(0, tiles.height())
              .mapToObj(row -> tiles.row(units.toMap(new Cell(0, row)).y()))
              .toList();
      lastGrid = Map.entry(tiles, new CellGrid(Scenario.of(Tiles.of(rows))));
    }
    return Optional.of(lastGrid.getValue());
  }

  private static Optional<Wrong> expandsWall(GameSearch search, CellGrid grid) {
    List<Cell> expanded = search.expanded();
    // The agent itself may be standing on a wall's cell, and its goal may be one.
    return IntStream.range(1, expanded.size())
        .filter(
            i ->
                !grid.isOpen(expanded.get(i))
                    && search.start().filter(start -> start.to().equals(expanded.get(i))).isEmpty())
        .mapToObj(
            i ->
                new Wrong(
                    search.lineOfExpansion(i),
                    "Here it goes wrong: "
                        + expanded.get(i)
                        + " is "
                        + grid.whyClosed(expanded.get(i))
                        + "."))
        .findFirst();
  }

  /** A search may go by f, by g or by h. It is out of order only if it keeps to none of them. */
  private static Optional<Wrong> outOfOrder(GameSearch search) {
    Optional<Wrong> byPriority = firstOutOfOrder(search, GameSearch.Known::priority);
    boolean hasEstimates = search.visits().stream().anyMatch(visit -> visit.f() > visit.g());
    return byPriority.filter(
        any ->
            hasEstimates
                && firstOutOfOrder(search, GameSearch.Known::g).isPresent()
                && firstOutOfOrder(search, GameSearch.Known::h).isPresent());
  }

  private static Optional<Wrong> firstOutOfOrder(
      GameSearch search, ToDoubleFunction<GameSearch.Known> key) {
    Map<Cell, GameSearch.Known> cells = new HashMap<>();
    PriorityQueue<GameSearch.Known> open =
        new PriorityQueue<>(
            Comparator.comparingDouble(key)
                .thenComparingInt(known -> known.cell().y())
                .thenComparingInt(known -> known.cell().x()));
    for (int line = search.first(); line <= search.last(); line++) {
      if (search.lines().get(line) instanceof Note.Visit visit) {
        GameSearch.Known known = GameSearch.visit(cells, visit);
        if (!known.isClosed()) {
          open.add(known);
        }
        while (!open.isEmpty() && !open.element().equals(cells.get(open.element().cell()))) {
          open.remove();
        }
        if (visit.expands()
            && !open.isEmpty()
            && key.applyAsDouble(open.element()) < key.applyAsDouble(known) - ROUNDING) {
          return Optional.of(
              new Wrong(
                  line,
                  "Here it goes wrong: this cell has f = "
                      + Narration.measured(known.priority())
                      + ", but "
                      + open.element().cell()
                      + " is on the open list with f = "
                      + Narration.measured(open.element().priority())
                      + "."));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Blames an expansion if the path is not the cheapest, however a diagonal and the ground are
   * counted.
   */
  private Optional<Wrong> detour(GameSearch search, CellGrid grid) {
    List<Cell> expanded = search.expanded();
    List<Cell> path = fromStart(search.path().orElse(List.of()), expanded);
    if (path.size() < 2 || !path.stream().allMatch(grid::isOpen) || !hasEvenCosts(search, grid)) {
      return Optional.empty();
    }
    GridQuery query =
        new GridQuery(grid, path.get(0), path.get(path.size() - 1), Pathfind.DEFAULTS);
    List<Trip> likely = likelyRules(query, path);
    boolean isDetour =
        !likely.isEmpty() && likely.stream().allMatch(trip -> missesCheaperWay(trip, path, search));
    return isDetour
        ? FirstWrongExpansion.firstDetour(likely.get(0), path, expanded)
            .map(wrong -> new Wrong(search.lineOfExpansion(wrong.expansion()), wrong.sentence()))
        : Optional.empty();
  }

  /**
   * A cheaper way counts only if the search had opened its next cell. A cell that it passed over
   * may be blocked by something that the map does not show.
   */
  private boolean missesCheaperWay(Trip trip, List<Cell> path, GameSearch search) {
    SearchResult cheapest = trip.cheapest(searcher);
    Map<Cell, GameSearch.Known> reached = search.cells();
    return trip.costOf(path) > cheapest.cost() + Judgement.EQUAL
        && cheapest.path().stream()
            .filter(cell -> !reached.containsKey(cell) || !reached.get(cell).isClosed())
            .findFirst()
            .map(reached::containsKey)
            .orElse(true);
  }

  /**
   * Returns a path from the first expanded cell, since a game may write it backwards or leave its
   * start out.
   */
  private static List<Cell> fromStart(List<Cell> written, List<Cell> expanded) {
    if (written.isEmpty() || expanded.isEmpty()) {
      return List.of();
    }
    Cell start = expanded.get(0);
    List<Cell> path = new ArrayList<>(written);
    if (movesApart(start, path.get(path.size() - 1)) < movesApart(start, path.get(0))) {
      Collections.reverse(path);
    }
    if (!path.get(0).equals(start)) {
      path.add(0, start);
    }
    return path;
  }

  private static int movesApart(Cell one, Cell other) {
    return Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y()));
  }

  /**
   * A game whose moves differ by more than a diagonal does has costly ground, which can be judged
   * only if its map shows that ground.
   */
  private static boolean hasEvenCosts(GameSearch search, CellGrid grid) {
    double from = Double.NaN;
    double least = Double.POSITIVE_INFINITY;
    double most = 0;
    for (Note.Visit visit : search.visits()) {
      if (visit.expands()) {
        from = visit.g();
      } else if (visit.g() > from) {
        least = Math.min(least, visit.g() - from);
        most = Math.max(most, visit.g() - from);
      }
    }
    return most <= 1.6 * least || grid.scenario().tiles().hasCostlyGround();
  }

  /**
   * Returns the strictest moves that allow the path, with each usual way of counting a diagonal and
   * the ground.
   */
  private static List<Trip> likelyRules(GridQuery query, List<Cell> path) {
    Stream<Rules> strictestFirst =
        Stream.concat(
            Stream.of(Rules.USUAL.withMoves(4)),
            Stream.of(Rules.Corners.values())
                .map(corners -> new Rules(8, corners, Rules.ROOT_TWO, true)));
    return strictestFirst
        .filter(rules -> Double.isFinite(new Trip(query, rules, Axes.USUAL).costOf(path)))
        .limit(1)
        .flatMap(
            rules ->
                Stream.of(Rules.ROOT_TWO, 1.4, 1.5, 1.0)
                    .flatMap(
                        diagonal ->
                            Stream.of(true, false)
                                .map(
                                    costs ->
                                        new Rules(
                                            rules.moves(), rules.corners(), diagonal, costs))))
        .map(rules -> new Trip(query, rules, Axes.USUAL))
        .toList();
  }
}
