package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * Tree search: there is no closed set, so the open list holds paths, and a node is expanded once
 * for each path to it. It needs no consistent h, but on a graph with a cycle it may never end.
 */
public final class TreeSearch {

  public static final Listing CODE = new Listing("tree search");
  private static final Line START =
      CODE.step(
          "open the path that is only the start",
          "Begin at {cell}, and look for {goal}. Nothing is ever closed.");
  private static final Line GIVE_UP =
      CODE.text("while some path is open")
          .step("  if there are too many: give up", Sentences.GIVE_UP);
  private static final Line EXPAND =
      CODE.step("  expand the one {next}", "Expand {cell}{again}: {whyNext}.");
  private static final Line NOT_GOAL =
      CODE.detail("  if it ends at the goal: stop", Sentences.NOT_GOAL_OF_PATH);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  private static final Line BLOCKED =
      CODE.text("  for each neighbour")
          .onlyIf(RowCondition.ON_GRID)
          .detail("    if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line NEW =
      CODE.detail(
          "    open the path on to it, seen or not",
          "Open a path to {cell} from {current}, {numbers}.{seen}");
  private static final Ending END = Ending.in(CODE);

  private TreeSearch() {}

  /** Returns the nodes from the start to the goal, or none if there is no route or it gave up. */
  public static int[] search(
      SearchProblem problem, PathTree paths, Frontier open, Journal journal) {
    int root = paths.add(problem.start(), 0, Nodes.NO_PARENT);
    open.add(root);
    journal.step(START, root);

    while (!open.isEmpty()) {
      if (paths.isFull()) {
        journal.step(GIVE_UP, problem.goal());
        return new int[0];
      }
      int path = open.removeNext();
      journal.mark(path, Change.CLOSED);
      journal.step(EXPAND, path);
      if (problem.isGoal(paths.nodeOf(path))) {
        journal.step(GOAL, path);
        return END.followParents(path, paths, journal);
      }
      journal.step(NOT_GOAL, path);

      for (Edges edge = problem.graph().edgesFrom(paths.nodeOf(path)); edge.next(); ) {
        if (edge.isBlocked()) {
          journal.step(BLOCKED, edge.to());
        } else {
          long g = paths.g(path) + (open.countsEdges() ? problem.one() : edge.cost());
          int longer = paths.add(edge.to(), g, path);
          open.add(longer);
          journal.step(NEW, longer);
        }
      }
    }
    return END.noPath(problem, journal);
  }
}
