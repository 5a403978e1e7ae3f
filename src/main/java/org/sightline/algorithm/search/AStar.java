package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.PriorityList;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * A*: always expand the open node with the lowest f = g + h, where g is the cost from the start and
 * h is the heuristic's estimate of the cost that is left.
 *
 * <p>The path is a cheapest one if h is consistent, which is to say that it never falls by more
 * than the cost of an edge. If h is only admissible, never more than the true cost, a closed node
 * may be reached more cheaply, and must be reopened. With h weighted by w above 1, the path costs
 * at most w times the cheapest.
 *
 * <p>Costs are whole numbers of a tiny unit, so that ties are exact. The graph supplies the edges
 * and their costs. It may list a blocked edge, such as a move into a wall, only to have it shown.
 *
 * <p>Read {@link #search} first. The constants are the rows of the pseudocode on screen, each with
 * its narration, and {@code journal.step} only says which row has just run.
 */
public final class AStar {
  public static final Listing CODE = new Listing("A*");
  public static final Line START =
      CODE.step(
          "open the start, with g = 0",
          "Open the start, {cell}, with g = 0. {estimate} the way to the goal, {goal}, as h ="
              + " {h}.");
  public static final Line EXPAND =
      CODE.text("while some {noun} is open")
          .step("  expand the one with the lowest f = g + h", Sentences.EXPAND_BEST);
  private static final Line NOT_GOAL = CODE.detail("  if it is the goal: stop", Sentences.NOT_GOAL);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  private static final Line BLOCKED =
      CODE.text("  for each neighbour")
          .onlyIf(RowCondition.ON_GRID)
          .detail("    if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line REOPEN =
      CODE.onlyIf(RowCondition.REOPENING)
          .detail(
              "    if closed but cheaper: reopen it",
              "Reopen {cell}: it was closed, but is cheaper through {current}: {via} < {old}. Its f"
                  + " is now {f}.");
  private static final Line CLOSED =
      CODE.detail("    if closed: skip", Sentences.CLOSED + "{missed}");
  public static final Line NEW =
      CODE.detail(
          "    if new: open it, set g and parent",
          "Open {cell} from {current}: g = {sum} {gSign} {g} and h = {h}, so f {fSign} {f}.");
  private static final Line CHEAPER =
      CODE.detail(
          "    if cheaper this way: change both",
          "{cell} is cheaper through {current}: {via} < {old}. That is now its parent, and f falls"
              + " to {f}.");
  private static final Line NO_BETTER = CODE.detail("    else leave it", Sentences.NO_BETTER);
  private static final Ending END = Ending.in(CODE);

  private AStar() {}

  /**
   * Returns the nodes from the start to the goal, or none if there is no route.
   *
   * @param nodes each node's g and parent, and the closed set; every node is new at first
   * @param open a priority queue, empty at first, that gives the lowest f and, on a tie, the lowest
   *     h
   * @param reopen whether a closed node may go back on the open list
   */
  public static int[] search(
      SearchProblem problem, Nodes nodes, PriorityList open, boolean reopen, Journal journal) {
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
        long g = nodes.g(node) + edge.cost();
        if (edge.isBlocked()) {
          journal.step(BLOCKED, next);
        } else if (reopen && nodes.isClosed(next) && g < nodes.g(next)) {
          long h = problem.h(next);
          long f = g + problem.weighted(h);
          nodes.set(next, g, node);
          open.add(next, f, h);
          journal.mark(next, Change.REOPENED);
          journal.step(REOPEN, next);
        } else if (nodes.isClosed(next)) {
          journal.step(CLOSED, next);
        } else if (nodes.isNew(next)) {
          long h = problem.h(next);
          long f = g + problem.weighted(h);
          nodes.set(next, g, node);
          open.add(next, f, h);
          journal.step(NEW, next);
        } else if (g < nodes.g(next)) {
          long h = problem.h(next);
          long f = g + problem.weighted(h);
          nodes.set(next, g, node);
          open.lower(next, f, h);
          journal.step(CHEAPER, next);
        } else {
          journal.step(NO_BETTER, next);
        }
      }
    }
    return END.noPath(problem, journal);
  }
}
