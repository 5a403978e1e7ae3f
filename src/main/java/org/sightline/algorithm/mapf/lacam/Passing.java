package org.sightline.algorithm.mapf.lacam;

import static org.sightline.algorithm.mapf.Floor.NONE;

import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Floor;

/**
 * Notices two agents that must change places in a corridor, where plain PIBT would push them to and
 * fro for ever. This is the swap of Okumura's <i>Improving LaCAM</i> (2023).
 */
record Passing(Agents agents, Occupancy now) {
  private static final int JUNCTION = -2;

  /**
   * Returns the neighbour for which an agent should back out to a junction, in place of going to
   * the cell that it wants, or {@link Floor#NONE}.
   */
  int partner(int agent, int wanted, int[] next) {
    int own = now.cellOf(agent);
    if (wanted == own) {
      return NONE;
    }
    int ahead = now.agentIn(wanted);
    if (ahead != NONE
        && next[ahead] == NONE
        && wouldTrap(agent, ahead, own, wanted)
        && reachesJunction(wanted, own)) {
      return ahead;
    }
    for (int move = 0; move < Floor.WAIT; move++) {
      int behind = now.agentIn(agents.floor().after(own, move));
      if (behind != NONE
          && behind != ahead
          && wouldTrap(behind, agent, own, wanted)
          && reachesJunction(wanted, own)) {
        return behind;
      }
    }
    return NONE;
  }

  /**
   * Whether one agent would push another past no junction, to where that other wants to come back.
   * They start in {@code back} and {@code front}.
   */
  private boolean wouldTrap(int pusher, int pushed, int back, int front) {
    int rear = back;
    int lead = front;
    while (isNearer(pusher, lead, rear)) {
      int onward = onward(rear, lead);
      if (onward == JUNCTION) {
        return false;
      }
      if (onward == NONE) {
        break;
      }
      rear = lead;
      lead = onward;
    }
    return isNearer(pushed, rear, lead)
        && (rear == agents.goal(pusher) || isNearer(pusher, lead, rear));
  }

  /** Whether going from one cell to the next, and on along the corridor, leads to a junction. */
  private boolean reachesJunction(int from, int to) {
    int rear = from;
    int lead = to;
    while (lead != NONE && lead != JUNCTION && lead != from) {
      int onward = onward(rear, lead);
      rear = lead;
      lead = onward;
    }
    return lead == JUNCTION;
  }

  /** Returns the one way on from a cell, {@link Floor#NONE} at a dead end, or {@link #JUNCTION}. */
  private int onward(int cameFrom, int cell) {
    int only = NONE;
    for (int move = 0; move < Floor.WAIT; move++) {
      int exit = agents.floor().after(cell, move);
      if (exit != NONE && exit != cameFrom && !isFilledBay(exit)) {
        if (only != NONE) {
          return JUNCTION;
        }
        only = exit;
      }
    }
    return only;
  }

  /** Whether a cell is a dead end in which an agent is at its goal. */
  private boolean isFilledBay(int cell) {
    int parked = now.agentIn(cell);
    return parked != NONE
        && agents.goal(parked) == cell
        && agents.floor().neighbours(cell).size() == 1;
  }

  private boolean isNearer(int agent, int cell, int than) {
    return agents.distance(agent, cell) < agents.distance(agent, than);
  }
}
