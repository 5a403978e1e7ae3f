package org.sightline.algorithm.mapf.solve;

import java.util.List;
import org.sightline.algorithm.mapf.TimedPath;

/**
 * A planner's answer.
 *
 * @param paths one for each agent, or none if no plan was found
 * @param lowerBound no plan has a lower sum of costs. It is the sum of the agents' own shortest
 *     paths, or more if CBS gave up after it had shown more.
 * @param expanded CBS's constraint nodes, LaCAM's configurations, or the agents that cooperative A*
 *     planned
 * @param reason why there is no plan, in words that follow a colon; empty if there is a plan
 */
public record Solution(
    Ending ending, List<TimedPath> paths, long lowerBound, long expanded, String reason) {
  /** How a planner's run ended. */
  public enum Ending {
    FOUND,
    /** No plan exists. */
    IMPOSSIBLE,
    /** An algorithm that is not complete has ended without a plan. */
    FAILED,
    /** The budget ran out. */
    GAVE_UP
  }

  public boolean found() {
    return ending == Ending.FOUND;
  }

  public long sumOfCosts() {
    return TimedPath.sumOfCosts(paths);
  }

  public int makespan() {
    return TimedPath.makespan(paths);
  }
}
