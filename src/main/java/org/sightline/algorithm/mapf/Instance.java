package org.sightline.algorithm.mapf;

import java.util.List;
import org.sightline.api.Cell;

/**
 * A problem of multi-agent pathfinding. No two agents may be in one cell, or swap cells.
 *
 * @param agents their starts are different open cells, and so are their goals
 * @param allowsRings whether four or more agents may all follow each other round a ring at once.
 *     Points can, but bodies cannot, as each must wait for the one ahead.
 */
public record Instance(Floor floor, List<Agent> agents, boolean allowsRings) {
  /** One agent's name and task. */
  public record Agent(String name, Cell start, Cell goal) {}

  /** Returns a lower bound on the costs of the agents from this index on, which needs no search. */
  public long roughBound(int first) {
    return agents.stream()
        .skip(first)
        .mapToLong(agent -> floor.fewestMoves(agent.start(), agent.goal()))
        .sum();
  }
}
