package org.sightline.topic.search.controller;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.search.controller.Pathfinding.Aim;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.GroundCosts;

/** Picks the point of a plan over the grid that a tank drives to next. */
final class Aiming {
  /**
   * Only this many of the runs that were tried are kept to be shown. They are the nearest misses.
   */
  private static final int RUNS_KEPT = 12;

  /**
   * An avoiding tank looks this many cells either way from its last aim, so it finds the farthest
   * clear cell within a few frames.
   */
  private static final int CELLS_AHEAD = 12;

  private Aiming() {}

  /** Returns the next aim of a tank that has come as far as cell {@code reached} of the plan. */
  static Aim next(
      AgentContext context,
      Pathfind settings,
      Target target,
      List<Cell> cells,
      int reached,
      Knowledge known) {
    int last = cells.size() - 1;
    if (reached >= last) {
      ClearanceTest run = context.senses().testRunTo(target);
      if (run.isClear()) {
        context.step(Pathfinding.AT_TARGET, target.id());
        return new Aim(cells.size(), run.way().to(), List.of());
      }
      return cellAim(context, cells, last, List.of());
    }
    return settings.smooth() || settings.algorithm() == Algorithm.THETA
        ? farthestClear(
            context,
            cells.subList(0, Math.max(reached + 1, known.lastKnown(cells, reached)) + 1),
            reached)
        : nextCell(context, cells, reached, List.of());
  }

  private static Aim nextCell(
      AgentContext context, List<Cell> cells, int reached, List<ClearanceTest> tried) {
    // A tank that is off centre may have to go by the centre of its own cell.
    boolean clear =
        context.senses().testRunTo(context.scenario().centreOf(cells.get(reached + 1))).isClear();
    return cellAim(context, cells, clear ? reached + 1 : reached, tried);
  }

  private static Aim cellAim(
      AgentContext context, List<Cell> cells, int index, List<ClearanceTest> tried) {
    context.step(Pathfinding.NEXT_CELL, cells.get(index));
    return new Aim(index, context.scenario().centreOf(cells.get(index)), tried);
  }

  private static Aim farthestClear(AgentContext context, List<Cell> cells, int reached) {
    context.step(Pathfinding.SMOOTH, cells.get(cells.size() - 1));
    int[] highestOfPlan =
        GroundCosts.highestSoFar(context.scenario(), cells.subList(reached, cells.size()));
    Deque<ClearanceTest> tried = new ArrayDeque<>();
    for (int index = cells.size() - 1; index > reached; index--) {
      Cell cell = cells.get(index);
      ClearanceTest run = context.senses().testRunTo(context.scenario().centreOf(cell));
      if (tried.size() == RUNS_KEPT) {
        tried.removeFirst();
      }
      tried.add(run);
      if (!run.isClear()) {
        context.step(Pathfinding.BLOCKED, cell, run);
        continue;
      }
      int highest = GroundCosts.highestUnder(context.scenario(), run.way());
      if (highest > highestOfPlan[index - reached]) {
        context.step(Pathfinding.COSTLIER, cell, run, highest, highestOfPlan[index - reached]);
        continue;
      }
      context.step(Pathfinding.CLEAR, cell, run, Narration.count(index - reached - 1L, "cell"));
      return new Aim(index, run.way().to(), List.copyOf(tried));
    }
    return nextCell(context, cells, reached, List.copyOf(tried));
  }

  /**
   * Returns the aim of a tank that others push about: the farthest cell with a clear run, or null
   * if there is none. Aiming at each cell in turn would jam a crowd over the cells' centres.
   */
  static @Nullable Aim whileAvoiding(
      AgentContext context, Target target, List<Cell> cells, int aimed, Knowledge known) {
    int last = known.lastKnown(cells, 0);
    int[] highestOfPlan = GroundCosts.highestSoFar(context.scenario(), cells);
    for (int index = Math.min(last, aimed + CELLS_AHEAD);
        index >= Math.max(0, aimed - CELLS_AHEAD);
        index--) {
      ClearanceTest run = context.senses().testRunTo(context.scenario().centreOf(cells.get(index)));
      if (run.isClear()
          && (index <= aimed
              || GroundCosts.highestUnder(context.scenario(), run.way()) <= highestOfPlan[index])) {
        ClearanceTest finish =
            index == cells.size() - 1 ? context.senses().testRunTo(target) : null;
        return finish != null && finish.isClear()
            ? new Aim(cells.size(), finish.way().to(), List.of())
            : new Aim(index, run.way().to(), List.of());
      }
    }
    return null;
  }
}
