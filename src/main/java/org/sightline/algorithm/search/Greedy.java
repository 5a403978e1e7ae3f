package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.PriorityList;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * Greedy best-first search: always expand the open node with the lowest h, the one that looks
 * nearest the goal. Here g counts edges, and plays no part in the choice.
 */
public final class Greedy {
  public static final Listing CODE = new Listing("greedy best-first");
  private static final Line START = CODE.step("open the start", Sentences.BEGIN);
  private static final Line EXPAND =
      CODE.text("while some {noun} is open")
          .step("  expand the one with the lowest h", Sentences.EXPAND_BEST);
  private static final Line NOT_GOAL = CODE.detail("  if it is the goal: stop", Sentences.NOT_GOAL);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  private static final Line BLOCKED =
      CODE.text("  for each neighbour")
          .onlyIf(RowCondition.ON_GRID)
          .detail("    if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line SEEN = CODE.detail("    if seen before: skip", Sentences.SEEN);
  private static final Line NEW =
      CODE.detail(
          "    else open it",
          "Open {cell} from {current}, with h = {h}. What it cost to get here plays no part.");
  private static final Ending END = Ending.in(CODE);

  private Greedy() {}

  /** Returns the nodes from the start to the goal, or none if there is no route. */
  public static int[] search(
      SearchProblem problem, Nodes nodes, PriorityList open, Journal journal) {
    int start = problem.start();
    nodes.set(start, 0, Nodes.NO_PARENT);
    open.add(start, problem.weighted(problem.h(start)), problem.h(start));
    journal.step(START, start);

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
        if (edge.isBlocked()) {
          journal.step(BLOCKED, next);
        } else if (!nodes.isNew(next)) {
          journal.step(SEEN, next);
        } else {
          long h = problem.h(next);
          nodes.set(next, nodes.g(node) + problem.one(), node);
          open.add(next, problem.weighted(h), h);
          journal.step(NEW, next);
        }
      }
    }
    return END.noPath(problem, journal);
  }
}
