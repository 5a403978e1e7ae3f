package org.sightline.algorithm.mapf.lacam;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Floor;

/** The configuration that PIBT moves on from, which can be read by agent or by cell. */
final class Occupancy {
  private final int[] cells;
  private final int[] agentsByCell;
  private @Nullable Configuration before;

  Occupancy(Agents agents) {
    cells = new int[agents.count()];
    agentsByCell = new int[agents.floor().size()];
    Arrays.fill(agentsByCell, Floor.NONE);
  }

  void show(Configuration configuration) {
    before = configuration.parent();
    for (int cell : cells) {
      agentsByCell[cell] = Floor.NONE;
    }
    for (int agent = 0; agent < cells.length; agent++) {
      cells[agent] = configuration.cell(agent);
      agentsByCell[cells[agent]] = agent;
    }
  }

  int cellOf(int agent) {
    return cells[agent];
  }

  /** Whether a move to a cell goes the same way as the agent's last move. */
  boolean isStraightOn(int agent, int cell) {
    return before != null
        && cell != cells[agent]
        && cell - cells[agent] == cells[agent] - before.cell(agent);
  }

  /** Returns the agent in a cell, or {@link Floor#NONE} if the cell is empty or is itself none. */
  int agentIn(int cell) {
    return cell == Floor.NONE ? Floor.NONE : agentsByCell[cell];
  }
}
