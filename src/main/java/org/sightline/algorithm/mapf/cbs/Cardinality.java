package org.sightline.algorithm.mapf.cbs;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.algorithm.mapf.TimedPath;

/** Tells how surely splitting on a conflict raises the cost (Boyarski and others, 2015). */
final class Cardinality {
  /** The kinds of conflict, best to split on first. */
  enum Kind {
    /** Whichever agent gives way arrives later. */
    CARDINAL,
    SEMI_CARDINAL,
    NON_CARDINAL
  }

  /** A conflict that has been picked, and its kind. */
  record Pick(Conflict conflict, Kind kind) {}

  /**
   * A late conflict is often with an agent that has arrived, and resolving that raises the cost by
   * much. Splitting there first saves doing so again in every branch.
   */
  private static final Comparator<Pick> BEST_FIRST =
      Comparator.comparing(Pick::kind).thenComparingInt(pick -> -pick.conflict().time());

  private final Agents agents;
  private final Budget budget;

  /** An agent's constraints change only together with its path, so the path can be the key. */
  private final Map<TimedPath, Bottlenecks> known = new HashMap<>();

  Cardinality(Agents agents, Budget budget) {
    this.agents = agents;
    this.budget = budget;
  }

  /** Returns the latest conflict of the best kind that a node has. */
  Pick best(ConstraintNode node) {
    return node.conflicts().stream()
        .map(conflict -> new Pick(conflict, kindOf(conflict, node)))
        .min(BEST_FIRST)
        .orElseThrow();
  }

  private Kind kindOf(Conflict conflict, ConstraintNode node) {
    int delayed = 0;
    for (Constraint part : conflict.parts()) {
      delayed += bottlenecks(node, part.agent()).isDelayedBy(part) ? 1 : 0;
    }
    if (delayed == 0) {
      return Kind.NON_CARDINAL;
    }
    return delayed == conflict.parts().size() ? Kind.CARDINAL : Kind.SEMI_CARDINAL;
  }

  private Bottlenecks bottlenecks(ConstraintNode node, int agent) {
    return known.computeIfAbsent(
        node.paths().get(agent),
        path ->
            new Bottlenecks(
                agents, agent, new Constraints(node.constraintsOn(agent)), path.cost(), budget));
  }
}
