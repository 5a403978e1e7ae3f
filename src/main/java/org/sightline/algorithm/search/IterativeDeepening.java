package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.NodeStack;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * Iterative deepening: depth-first search to a limit of 0 edges, then 1, and so on. It finds the
 * fewest edges, as breadth-first does, with only a stack, and pays by repeating its work. Here g
 * counts edges.
 */
public final class IterativeDeepening {

  public static final Listing CODE = new Listing("iterative deepening");
  private static final Line ROUND =
      CODE.text("for limit = 0, 1, 2 and so on")
          .step(
              "  push the start on the stack",
              "Round {round} begins at {cell}, with a limit of {limitInMoves}.{repeats}");
  private static final Line EXPAND =
      CODE.text("  while some path is on the stack")
          .step(
              "    expand the one on top",
              "Expand {cell}{again}: it is on top of the stack, {moves} from the start.");
  private static final Line NOT_GOAL =
      CODE.detail("    if it ends at the goal: stop", Sentences.NOT_GOAL_OF_PATH);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  private static final Line AT_LIMIT =
      CODE.detail(
          "    if at the limit: go no deeper",
          "{cell} is not the goal, and is at the limit of {limitInMoves}, so this round goes no"
              + " deeper here.");
  private static final Line BLOCKED =
      CODE.text("    else for each neighbour")
          .onlyIf(RowCondition.ON_GRID)
          .detail("      if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line REPEATED = CODE.detail("      if {repeat}: skip", Sentences.REPEATED);
  private static final Line NEW =
      CODE.detail("      else push it", "Push {cell}, {moves} from the start.");
  private static final Line NO_ROUTE =
      CODE.step("  if the limit stopped nothing: no route", Sentences.NOTHING_CUT_OFF);
  private static final Line GIVE_UP = CODE.or(Sentences.GIVE_UP);
  private static final Ending END = Ending.in(CODE);

  private IterativeDeepening() {}

  /** Returns the nodes from the start to the goal, or none if there is no route or it gave up. */
  public static int[] search(
      SearchProblem problem, PathTree paths, NodeStack stack, Journal journal) {
    for (long limit = 0; ; limit += problem.one()) {
      int root = paths.beginRound(problem.start(), limit);
      stack.push(root);
      journal.step(ROUND, root);

      while (!stack.isEmpty() && !paths.isFull()) {
        int path = stack.pop();
        journal.mark(path, Change.CLOSED);
        journal.step(EXPAND, path);
        if (problem.isGoal(paths.nodeOf(path))) {
          journal.step(GOAL, path);
          return END.followParents(path, paths, journal);
        }
        long g = paths.g(path) + problem.one();
        if (g > limit) {
          paths.cutOff(path, g);
          journal.step(AT_LIMIT, path);
          continue;
        }
        journal.step(NOT_GOAL, path);

        for (Edges edge = problem.graph().edgesFrom(paths.nodeOf(path)); edge.next(); ) {
          if (edge.isBlocked()) {
            journal.step(BLOCKED, edge.to());
          } else if (paths.isRepeat(path, edge.to(), g)) {
            journal.step(REPEATED, edge.to());
          } else {
            int longer = paths.add(edge.to(), g, path);
            stack.push(longer);
            journal.step(NEW, longer);
          }
        }
      }

      if (paths.isFull() || paths.nextLimit().isEmpty()) {
        journal.step(paths.isFull() ? GIVE_UP : NO_ROUTE, problem.goal());
        return new int[0];
      }
    }
  }
}
