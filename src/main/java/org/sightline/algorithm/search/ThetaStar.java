package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.grid.GridCosts;
import org.sightline.algorithm.search.grid.GridLines;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.terrain.CellGrid;

/**
 * Theta*: A* in which a cell may take its parent's parent, if it can see it, so that paths run at
 * any angle. They are short but not always the shortest, and all ground counts the same.
 */
public final class ThetaStar {
  public static final Listing CODE = new Listing("Theta*");
  private static final Line START =
      CODE.step("open the start, with g = 0", "Open the start, {cell}, with g = 0 and h = {h}.");
  private static final Line EXPAND =
      CODE.text("while some cell is open")
          .step("  expand the one with the lowest f = g + h", Sentences.EXPAND_BEST);
  private static final Line NOT_GOAL = CODE.detail("  if it is the goal: stop", Sentences.NOT_GOAL);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  private static final Line BLOCKED =
      CODE.text("  for each neighbour")
          .detail("    if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line CLOSED = CODE.detail("    if closed: skip", Sentences.CLOSED);
  public static final Line IN_SIGHT =
      CODE.detail(
          "    if my parent sees it: go straight",
          "{grandparent}, the parent of {current}, can see {cell}, so the way may run straight from"
              + " there.");
  public static final Line HIDDEN =
      CODE.or(
          "{grandparent}, the parent of {current}, cannot see {cell}, so the way must turn at"
              + " {current}.");
  private static final Line NEW_OR_CHEAPER =
      CODE.detail(
          "    if new or cheaper: set g and parent",
          "Reach {cell} from {parent}, with g = {g} and f = {f}.");
  private static final Line NO_BETTER =
      CODE.detail("    else leave it", "Leave {cell}: this way is no better than its g of {g}.");
  private static final Ending END = Ending.in(CODE);

  private ThetaStar() {}

  /**
   * Returns the start, the cells at which the path turns and the goal, or none if there is no
   * route.
   */
  public static int[] search(CellGrid grid, SearchSide search) {
    SearchProblem problem = search.problem();
    Nodes nodes = search.nodes();
    search.reach(problem.start(), 0, Nodes.NO_PARENT);
    search.step(START, problem.start());

    while (!search.open().isEmpty()) {
      int cell = search.closeBest();
      search.step(EXPAND, cell);

      if (problem.isGoal(cell)) {
        search.step(GOAL, cell);
        return GridLines.turningPoints(grid, END.followParents(cell, nodes, search.journal()));
      }
      search.step(NOT_GOAL, cell);

      for (Edges edge = problem.graph().edgesFrom(cell); edge.next(); ) {
        int next = edge.to();
        if (edge.isBlocked()) {
          search.step(BLOCKED, next);
        } else if (nodes.isClosed(next)) {
          search.step(CLOSED, next);
        } else {
          int from = parentFor(next, cell, grid, search);
          long g = nodes.g(from) + GridCosts.straightLine(grid, from, next);
          if (search.isNewOrCheaper(next, g)) {
            search.reach(next, g, from);
            search.step(NEW_OR_CHEAPER, next);
          } else {
            search.step(NO_BETTER, next);
          }
        }
      }
    }
    return END.noPath(problem, search.journal());
  }

  /** The cell from which a neighbour of the expanded cell would be reached. */
  private static int parentFor(int next, int expanded, CellGrid grid, SearchSide search) {
    int grandparent = search.nodes().parent(expanded);
    if (grandparent == Nodes.NO_PARENT) {
      return expanded;
    }
    if (GridLines.inSight(grid, grandparent, next)) {
      search.step(IN_SIGHT, next);
      return grandparent;
    }
    search.step(HIDDEN, next);
    return expanded;
  }
}
