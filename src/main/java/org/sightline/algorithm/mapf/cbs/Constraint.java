package org.sightline.algorithm.mapf.cbs;

import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Floor;

/**
 * Forbids an agent to be in a cell at a time.
 *
 * @param from {@link Floor#NONE}, or else the constraint forbids only the move from this cell
 */
public record Constraint(int agent, int from, int cell, int time) {
  public boolean isOnMove() {
    return from != Floor.NONE;
  }

  boolean forbids(int moveFrom, int moveTo, int moveTime) {
    return time == moveTime && cell == moveTo && (!isOnMove() || from == moveFrom);
  }

  /** Returns words such as "A may not be in (3, 1) at t = 4". */
  public String describe(Agents agents) {
    Floor floor = agents.floor();
    String deed = isOnMove() ? "move from " + floor.cell(from) + " to " : "be in ";
    return agents.name(agent) + " may not " + deed + floor.cell(cell) + " at t = " + time;
  }
}
