package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.PriorityList;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * Dijkstra's algorithm, or uniform-cost search: always expand the open node with the lowest g, its
 * cost from the start. It has no idea where the goal is.
 */
public final class Dijkstra {
  public static final Listing CODE = new Listing("Dijkstra");
  private static final Line START =
      CODE.step(
          "open the start, with g = 0",
          "Open the start, {cell}, with g = 0. Nothing points the search toward the goal.");
  private static final Line EXPAND =
      CODE.text("while some {noun} is open")
          .step("  expand the one with the lowest g", Sentences.EXPAND_BEST);
  private static final Line NOT_GOAL = CODE.detail("  if it is the goal: stop", Sentences.NOT_GOAL);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  private static final Line BLOCKED =
      CODE.text("  for each neighbour")
          .onlyIf(RowCondition.ON_GRID)
          .detail("    if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line NEW_OR_CHEAPER =
      CODE.detail(
          "    if new or cheaper: set g and parent",
          "Reach {cell} from {current}, with g = {sum} {gSign} {g}.");
  private static final Line NO_BETTER = CODE.detail("    else leave it", Sentences.NO_BETTER);
  private static final Ending END = Ending.in(CODE);

  private Dijkstra() {}

  /** Returns the nodes from the start to the goal, or none if there is no route. */
  public static int[] search(
      SearchProblem problem, Nodes nodes, PriorityList open, Journal journal) {
    nodes.set(problem.start(), 0, Nodes.NO_PARENT);
    open.add(problem.start(), 0, 0);
    journal.step(START, problem.start());

    while (!open.isEmpty()) {
      int node = open.removeBest();
      nodes.close(node);
      journal.step(EXPAND, node);

      if (problem.isGoal(node)) {
        journal.step(GOAL, node);
        return END.followParents(node, nodes, journal);
      }
      journal.step(NOT_GOAL, node);

      for (Edges edge = problem.graph().edgesFrom(node); edge.next(); ) {
        int next = edge.to();
        long g = nodes.g(node) + edge.cost();
        if (edge.isBlocked()) {
          journal.step(BLOCKED, next);
        } else if (nodes.isNew(next) || g < nodes.g(next)) {
          open.addOrLower(nodes.isNew(next), next, g, 0);
          nodes.set(next, g, node);
          journal.step(NEW_OR_CHEAPER, next);
        } else {
          journal.step(NO_BETTER, next);
        }
      }
    }
    return END.noPath(problem, journal);
  }
}
