package org.sightline.algorithm.mapf;

import java.util.List;
import java.util.Optional;

/** One run of an algorithm for multi-agent pathfinding. */
public interface MultiAgentPlanner {
  /**
   * Returns a path for each agent, or nothing if the algorithm ends without a plan. Throws {@link
   * Budget.Spent} if it has to give up.
   */
  Optional<List<TimedPath>> plan();

  /** Returns how many of its own kind of node the algorithm has expanded so far. */
  long expanded();

  /** Returns a sum of costs that the run so far has shown no plan to beat. */
  default long lowerBound() {
    return 0;
  }

  /** Returns why there is no plan, once {@link #plan} has found none. */
  String failure();

  /** Whether the algorithm finds a plan whenever there is one. */
  boolean isComplete();
}
