package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.NodeQueue;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * Breadth-first search: expand the nodes in the order in which they were reached, so the path has
 * the fewest edges. Here g counts edges, whatever they cost.
 */
public final class BreadthFirst {
  public static final Listing CODE = new Listing("breadth-first");
  private static final Line START = CODE.step("put the start in the queue", Sentences.BEGIN);
  private static final Line EXPAND =
      CODE.text("while some {noun} is open")
          .step(
              "  expand the one at the front",
              "Expand {cell}: {waiting} in the queue, it has waited longest, and is {moves} from"
                  + " the start.");
  private static final Line NOT_GOAL = CODE.detail("  if it is the goal: stop", Sentences.NOT_GOAL);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  private static final Line BLOCKED =
      CODE.text("  for each neighbour")
          .onlyIf(RowCondition.ON_GRID)
          .detail("    if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line SEEN = CODE.detail("    if seen before: skip", Sentences.SEEN);
  private static final Line NEW =
      CODE.detail(
          "    else add it at the back",
          "Add {cell} at the back of the queue, {moves} from the start.");
  private static final Ending END = Ending.in(CODE);

  private BreadthFirst() {}

  /** Returns the nodes from the start to the goal, or none if there is no route. */
  public static int[] search(SearchProblem problem, Nodes nodes, NodeQueue queue, Journal journal) {
    nodes.set(problem.start(), 0, Nodes.NO_PARENT);
    queue.addLast(problem.start());
    journal.step(START, problem.start());

    while (!queue.isEmpty()) {
      int node = queue.removeFirst();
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
          queue.addLast(next);
          journal.step(NEW, next);
        }
      }
    }
    return END.noPath(problem, journal);
  }
}
