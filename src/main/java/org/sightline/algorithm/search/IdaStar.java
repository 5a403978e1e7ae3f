package org.sightline.algorithm.search;

import java.util.OptionalLong;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.NodeStack;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * IDA*: depth-first search that cuts off every path whose f = g + h is over a limit, again and
 * again, with the limit raised each time to the lowest f that was cut off. If h is admissible, the
 * path is a cheapest one.
 */
public final class IdaStar {

  public static final Listing CODE = new Listing("IDA*");
  private static final Line ROUND =
      CODE.text("limit ← h of the start; repeat")
          .step(
              "  push the start on the stack",
              "Round {round} begins at {cell}, with a limit of {limit} on f.{repeats}");
  private static final Line EXPAND =
      CODE.text("  while some path is on the stack")
          .step(
              "    expand the one on top",
              "Expand {cell}{again}: it is on top of the stack, with f = {f}.");
  private static final Line NOT_GOAL =
      CODE.detail("    if it ends at the goal: stop", Sentences.NOT_GOAL_OF_PATH);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  private static final Line BLOCKED =
      CODE.text("    for each neighbour")
          .onlyIf(RowCondition.ON_GRID)
          .detail("      if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line REPEATED = CODE.detail("      if {repeat}: skip", Sentences.REPEATED);
  private static final Line CUT_OFF =
      CODE.detail(
          "      if f > limit: cut it off, else push it",
          "Cut off {cell}: f = {g} + {h} {fSign} {fOverLimit} is over the limit of {limit}.");
  private static final Line NEW =
      CODE.or("Push {cell}: f = {g} + {h} {fSign} {f} is within the limit of {limit}.");
  private static final Line RAISE =
      CODE.step(
          "  limit ← the lowest f cut off",
          "The stack is empty. The lowest f that was cut off is {nextLimit}, so that is the next"
              + " limit.");
  private static final Line NO_ROUTE = CODE.or(Sentences.NOTHING_CUT_OFF);
  private static final Line GIVE_UP = CODE.or(Sentences.GIVE_UP);
  private static final Ending END = Ending.in(CODE);

  private IdaStar() {}

  /** Returns the nodes from the start to the goal, or none if there is no route or it gave up. */
  public static int[] search(
      SearchProblem problem, PathTree paths, NodeStack stack, Journal journal) {
    long limit = problem.weighted(problem.h(problem.start()));
    while (true) {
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
        journal.step(NOT_GOAL, path);

        for (Edges edge = problem.graph().edgesFrom(paths.nodeOf(path)); edge.next(); ) {
          int next = edge.to();
          long g = paths.g(path) + edge.cost();
          long f = g + problem.weighted(problem.h(next));
          if (edge.isBlocked()) {
            journal.step(BLOCKED, next);
          } else if (paths.isRepeat(path, next, g)) {
            journal.step(REPEATED, next);
          } else if (f > limit) {
            journal.step(CUT_OFF, paths.addBeyondLimit(next, g, path, f));
          } else {
            int longer = paths.add(next, g, path);
            stack.push(longer);
            journal.step(NEW, longer);
          }
        }
      }

      OptionalLong lowestCutOff = paths.nextLimit();
      if (paths.isFull() || lowestCutOff.isEmpty()) {
        journal.step(paths.isFull() ? GIVE_UP : NO_ROUTE, problem.goal());
        return new int[0];
      }
      limit = lowestCutOff.getAsLong();
      journal.step(RAISE, problem.start());
    }
  }
}
