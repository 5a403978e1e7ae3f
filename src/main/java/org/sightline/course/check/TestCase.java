package org.sightline.course.check;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.api.Cell;
import org.sightline.topic.code.StudentTanks;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/** One search to test a pathfinder with. */
public record TestCase(Tiles tiles, Cell start, Cell goal, Rules rules, CodeUse use) {

  /** The most cells on a small map. */
  public static final int SMALL = 8 * 8;

  /** Makes a search under Sightline's own rules. */
  public TestCase(Tiles tiles, Cell start, Cell goal, int moves, CodeUse use) {
    this(tiles, start, goal, Rules.USUAL.withMoves(moves), use);
  }

  public int moves() {
    return rules.moves();
  }

  public SearchResult cheapest(Searcher searcher) {
    return trip(Axes.USUAL).cheapest(searcher);
  }

  public Trip trip(Axes axes) {
    return new Trip(query(), rules, axes);
  }

  /** Returns this search under other rules. If those have no costly ground, neither has the map. */
  public TestCase under(Rules others) {
    return new TestCase(others.costs() ? tiles : tiles.levelled(), start, goal, others, use);
  }

  /**
   * Returns the top left of the map. An end that lay outside it moves to the nearest cell, which is
   * opened.
   */
  public TestCase croppedTo(int width, int height) {
    if (tiles.width() <= width && tiles.height() <= height) {
      return this;
    }
    UnaryOperator<Cell> inside =
        cell -> new Cell(Math.min(cell.x(), width - 1), Math.min(cell.y(), height - 1));
    Tiles.Editor cropped =
        Tiles.of(
                IntStream.range(0, Math.min(height, tiles.height()))
                    .mapToObj(y -> StringUtils.left(tiles.row(y), width))
                    .toList())
            .edit();
    Stream.of(start, goal)
        .map(inside)
        .forEach(
            end ->
                cropped.set(
                    end.x(), end.y(), Math.max(Tiles.GROUND, cropped.cost(end.x(), end.y()))));
    return movedTo(cropped.done(), inside);
  }

  public SearchResult searchedBy(Algorithm algorithm, Searcher searcher) {
    return searcher.search(
        query().grid(), start, goal, Pathfind.DEFAULTS.withMoves(moves()).withAlgorithm(algorithm));
  }

  Pathfind options() {
    return Pathfind.DEFAULTS.withMoves(moves()).withMyCode(use);
  }

  public GridQuery query() {
    return new GridQuery(new CellGrid(Scenario.of(tiles)), start, goal, options());
  }

  public boolean isInPlace() {
    return start.equals(goal);
  }

  public int area() {
    return tiles.width() * tiles.height();
  }

  /**
   * Returns this search as a scenario, with the student's tank alone or beside a tank that uses A*.
   */
  public Scenario scenario(boolean besideAStar) {
    Scenario map = Scenario.of(tiles);
    // The tank and the goal are small, so that they hide little. In one cell they stand apart, or
    // the tank would arrive without a search.
    double apart = isInPlace() ? 9 : 0;
    Tank tank =
        Tank.of(Pathfind.MINE, map.centreOf(start).plus(-apart, 0), options()).withRadius(6.0);
    Player player = Player.of("goal", map.centreOf(goal).plus(apart, 0)).withRadius(6.0);
    return besideAStar
        ? StudentTanks.withPathfinder(map.with(tank).with(player))
        : map.with(tank).with(player);
  }

  /** Returns words such as "a 3 × 2 map with eight moves, from (0, 0) to (2, 1)". */
  public String describe(Axes axes) {
    return "a "
        + tiles.width()
        + " × "
        + tiles.height()
        + " map with "
        + (moves() == 4 ? "four" : "eight")
        + " moves, from "
        + axes.name(start)
        + " to "
        + axes.name(goal)
        + (use == CodeUse.USED_OBJECT ? ", when it has searched before" : "");
  }

  /** Returns this search on another map, where {@code place} says what becomes of each end. */
  TestCase movedTo(Tiles changed, UnaryOperator<Cell> place) {
    return new TestCase(changed, place.apply(start), place.apply(goal), rules, use);
  }

  public TestCase withUse(CodeUse changed) {
    return new TestCase(tiles, start, goal, rules, changed);
  }

  /** Reads a picture such as "S#/.G", with slashes between rows. With no G, S is the goal too. */
  public static TestCase drawn(String picture, int moves) {
    List<String> rows = List.of(picture.split("/", -1));
    int width = rows.get(0).length() + 1;
    int start = picture.indexOf('S');
    int goal = picture.contains("G") ? picture.indexOf('G') : start;
    return new TestCase(
        Tiles.of(rows.stream().map(row -> row.replaceAll("[SG]", ".")).toList()),
        new Cell(start % width, start / width),
        new Cell(goal % width, goal / width),
        moves,
        CodeUse.NEW_OBJECT);
  }
}
