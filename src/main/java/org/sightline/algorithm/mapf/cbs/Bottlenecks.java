package org.sightline.algorithm.mapf.cbs;

import static org.sightline.algorithm.mapf.Floor.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.algorithm.mapf.Floor;

/**
 * The times at which all of an agent's shortest paths are in one cell. These are the levels of
 * width one in its multi-valued decision diagram (MDD).
 */
final class Bottlenecks {
  private final int[] onlyCells;

  /**
   * Finds the bottlenecks of the paths that keep some constraints and arrive at time {@code cost}.
   */
  Bottlenecks(Agents agents, int agent, Constraints constraints, int cost, Budget budget) {
    List<Set<Integer>> levels = new ArrayList<>(List.of(Set.of(agents.start(agent))));
    for (int time = 1; time <= cost; time++) {
      Set<Integer> level = new HashSet<>();
      for (int from : levels.get(time - 1)) {
        for (int move = 0; move <= Floor.WAIT; move++) {
          int to = agents.floor().after(from, move);
          if (to != NONE
              && time + agents.distance(agent, to) <= cost
              && constraints.forbidder(from, to, time) == NONE) {
            level.add(to);
          }
        }
      }
      budget.work(1 + level.size() / Floor.WAIT);
      levels.add(level);
    }
    // Backwards from the goal, drop the cells from which the constraints leave no way on.
    onlyCells = new int[cost + 1];
    onlyCells[cost] = agents.goal(agent);
    for (int time = cost - 1; time > 0; time--) {
      Set<Integer> later = levels.get(time + 1);
      int arrival = time + 1;
      Set<Integer> level = levels.get(time);
      level.removeIf(from -> !leadsOn(agents.floor(), constraints, from, later, arrival));
      onlyCells[time] = level.size() == 1 ? level.iterator().next() : NONE;
    }
    onlyCells[0] = agents.start(agent);
  }

  private static boolean leadsOn(
      Floor floor, Constraints constraints, int from, Set<Integer> later, int arrival) {
    for (int move = 0; move <= Floor.WAIT; move++) {
      int to = floor.after(from, move);
      if (later.contains(to) && constraints.forbidder(from, to, arrival) == NONE) {
        return true;
      }
    }
    return false;
  }

  /** Whether a constraint rules out every shortest path. */
  boolean isDelayedBy(Constraint constraint) {
    return onlyCellAt(constraint.time()) == constraint.cell()
        && (!constraint.isOnMove() || onlyCellAt(constraint.time() - 1) == constraint.from());
  }

  private int onlyCellAt(int time) {
    return onlyCells[Math.min(time, onlyCells.length - 1)];
  }
}
