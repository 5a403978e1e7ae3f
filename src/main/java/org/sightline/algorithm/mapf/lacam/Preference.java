package org.sightline.algorithm.mapf.lacam;

import static org.sightline.algorithm.mapf.Floor.NONE;

import java.util.Arrays;
import java.util.Random;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Floor;

/**
 * The order in which PIBT tries an agent's cells. Of two that are equally near the goal, the one
 * that is in fewer neighbours' way goes first. Next comes the one straight ahead, as turning takes
 * a tank time, and after that chance decides.
 */
record Preference(Agents agents, Occupancy now, Random random) {
  /**
   * A cell's rank is packed into one int: the distance, the hindrance, the turn, the chance and the
   * move.
   */
  private static final int MOVE_BITS = 3;

  private static final int CHANCE_BITS = 6;
  private static final int HINDRANCE_BITS = 3;

  int[] nearestFirst(int agent) {
    return sorted(agent, 1);
  }

  int[] farthestFirst(int agent) {
    return sorted(agent, -1);
  }

  private int[] sorted(int agent, int sign) {
    int own = now.cellOf(agent);
    int chances = random.nextInt();
    int[] ranks = new int[Floor.WAIT + 1];
    int count = 0;
    for (int move = 0; move <= Floor.WAIT; move++) {
      int cell = agents.floor().after(own, move);
      if (cell != NONE) {
        int chance = (chances >> (CHANCE_BITS * move)) & ((1 << CHANCE_BITS) - 1);
        int merit =
            ((sign * agents.distance(agent, cell)) << HINDRANCE_BITS) + hindrance(own, cell);
        merit = 2 * merit + (now.isStraightOn(agent, cell) ? 0 : 1);
        ranks[count++] = (((merit << CHANCE_BITS) + chance) << MOVE_BITS) + move;
      }
    }
    int[] cells = Arrays.copyOf(ranks, count);
    Arrays.sort(cells);
    for (int i = 0; i < count; i++) {
      cells[i] = agents.floor().after(own, cells[i] & ((1 << MOVE_BITS) - 1));
    }
    return cells;
  }

  /**
   * Returns for how many of an agent's neighbours a cell is nearer to their goals than they are.
   */
  private int hindrance(int own, int cell) {
    int hindered = 0;
    for (int move = 0; move < Floor.WAIT; move++) {
      int beside = agents.floor().after(own, move);
      int other = now.agentIn(beside);
      if (other != NONE && agents.distance(other, cell) < agents.distance(other, beside)) {
        hindered++;
      }
    }
    return hindered;
  }
}
