package org.sightline.behaviour;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.search.Query;
import org.sightline.world.CellGrid;
import org.sightline.world.Pathfind;
import org.sightline.world.Scenario;
import org.sightline.world.Settings;

/**
 * The cells between which a tank plans. They are its own and its target's, unless a shape or the
 * tank's width rules one out; then the nearest cells with a clear run stand in.
 */
final class Anchors {
  private Anchors() {}

  static Optional<Cell> start(Turn turn) {
    return near(turn, turn.at(), turn.radius(), centre -> turn.run(turn.at(), centre).isClear())
        .findFirst();
  }

  /** The nearest of {@link #goals}, which is asked for in every frame. */
  static @Nullable Cell nearestGoal(Turn turn, Target target, Pathfinding.@Nullable Plan plan) {
    return plan != null && plan.targetAt().equals(target.at())
        ? plan.nearestGoal()
        : goals(turn, target).findFirst().orElse(null);
  }

  /** Nearest first. */
  static Stream<Cell> goals(Turn turn, Target target) {
    return near(
        turn,
        target.at(),
        turn.radius() + target.radius(),
        centre -> turn.run(centre, target).isClear());
  }

  /** When the nearest goal has no route, the nearest of the others that has one. */
  static Optional<Cell> reachableGoal(Turn turn, Target target, Cell start, int moves) {
    List<Cell> goals = goals(turn, target).toList();
    if (goals.size() < 2) {
      return Optional.empty();
    }
    return goals.stream()
        .filter(
            turn.flood(
                new Query(
                    turn.grid(),
                    start,
                    goals.get(0),
                    Settings.with(Pathfind.DEFAULTS, "moves", moves))))
        .findFirst();
  }

  private static Stream<Cell> near(Turn turn, Point point, double reach, Predicate<Point> linked) {
    Scenario scenario = turn.scenario();
    CellGrid grid = turn.grid();
    Predicate<Cell> usable = cell -> grid.isOpen(cell) && linked.test(scenario.centreOf(cell));
    Cell own = scenario.cellAt(point);
    if (usable.test(own)) {
      return Stream.of(own);
    }
    int cells = (int) Math.ceil(reach / scenario.tileSize()) + 2;
    List<Cell> around = new ArrayList<>();
    for (int y = own.y() - cells; y <= own.y() + cells; y++) {
      for (int x = own.x() - cells; x <= own.x() + cells; x++) {
        around.add(new Cell(x, y));
      }
    }
    around.sort(Comparator.comparingDouble(cell -> scenario.centreOf(cell).distanceTo(point)));
    return around.stream().filter(usable);
  }
}
