package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.NodeStack;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * Depth-first search: always expand the node that was reached last, so the path is the first that
 * turns up, however long. Here g counts edges, whatever they cost.
 */
public final class DepthFirst {
  public static final Listing CODE = new Listing("depth-first");
  private static final Line START = CODE.step("push the start on the stack", Sentences.BEGIN);
  private static final Line EXPAND =
      CODE.text("while some {noun} is open")
          .step(
              "  expand the one on top",
              "Expand {cell}: {waiting} on the stack, it is the latest.");
  private static final Line NOT_GOAL = CODE.detail("  if it is the goal: stop", Sentences.NOT_GOAL);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  private static final Line BLOCKED =
      CODE.text("  for each neighbour")
          .onlyIf(RowCondition.ON_GRID)
          .detail("    if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line SEEN = CODE.detail("    if seen before: skip", Sentences.SEEN);
  private static final Line NEW =
      CODE.detail(
          "    else push it on top",
          "Push {cell} on top of the stack, with {current} as its parent.");
  private static final Ending END = Ending.in(CODE);

  private DepthFirst() {}

  /** Returns the nodes from the start to the goal, or none if there is no route. */
  public static int[] search(SearchProblem problem, Nodes nodes, NodeStack stack, Journal journal) {
    nodes.set(problem.start(), 0, Nodes.NO_PARENT);
    stack.push(problem.start());
    journal.step(START, problem.start());

    while (!stack.isEmpty()) {
      int node = stack.pop();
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
          nodes.set(next, nodes.g(node) + problem.one(), node);
          stack.push(next);
          journal.step(NEW, next);
        }
      }
    }
    return END.noPath(problem, journal);
  }
}
