package org.sightline.topic.search.controller;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Target;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/**
 * The cells between which a tank plans. They are the tank's own cell and its target's, unless a
 * shape or the tank's width rules one out; then the nearest cell with a clear run stands in.
 */
public final class PlanEndpoints {
  /** What a plan over the grid remembers of its goal. */
  public interface GridPlan {
    /** Returns where the target was when the plan was made. */
    Point targetAt();

    /** Returns the best cell to end in when the plan was made, or null if no cell would do. */
    @Nullable Cell nearestGoal();

    /** Returns the cell in which the plan ends, or null if there is no route. */
    @Nullable Cell end();
  }

  private PlanEndpoints() {}

  public static Optional<Cell> start(AgentContext context) {
    return near(
            context,
            context.at(),
            context.radius(),
            centre -> context.senses().testRunTo(centre).isClear())
        .findFirst();
  }

  /** Returns the best cell to end in. The plan's answer is reused while the target stands still. */
  public static @Nullable Cell nearestGoal(
      AgentContext context, Target target, @Nullable GridPlan plan) {
    return plan != null && plan.targetAt().equals(target.at())
        ? plan.nearestGoal()
        : goals(context, target).findFirst().orElse(null);
  }

  /**
   * Whether the plan ends in a stand-in for the nearest goal, and the target has left its reach.
   */
  public static boolean isOutOfReach(AgentContext context, Target target, GridPlan plan) {
    Cell end = plan.end();
    return end != null
        && !end.equals(plan.nearestGoal())
        && !context.senses().testRun(context.scenario().centreOf(end), target).isClear();
  }

  /** Returns the cells from which the tank has a clear run to the target, nearest first. */
  private static Stream<Cell> goals(AgentContext context, Target target) {
    return near(
        context,
        target.at(),
        context.radius() + target.radius(),
        centre -> context.senses().testRun(centre, target).isClear());
  }

  /** Returns the nearest goal that has a route, for use when the very nearest has none. */
  public static Optional<Cell> reachableGoal(
      AgentContext context, CellGrid grid, Target target, Cell start, int moves) {
    List<Cell> goals = goals(context, target).toList();
    if (goals.size() < 2) {
      return Optional.empty();
    }
    return goals.stream()
        .filter(
            context
                .planner()
                .flood(
                    new GridQuery(grid, start, goals.get(0), Pathfind.DEFAULTS.withMoves(moves))))
        .findFirst();
  }

  private static Stream<Cell> near(
      AgentContext context, Point point, double reach, Predicate<Point> linked) {
    Scenario scenario = context.scenario();
    CellGrid grid = context.planner().grid();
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
