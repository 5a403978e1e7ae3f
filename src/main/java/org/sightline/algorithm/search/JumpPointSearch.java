package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.grid.GridCosts;
import org.sightline.algorithm.search.grid.GridLines;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.Direction;
import org.sightline.world.terrain.CellGrid;

/**
 * Jump point search: A* that scans along rows, columns and diagonals, and opens only the cells
 * where a shortest path may have to turn. It relies on all ground costing the same.
 */
public final class JumpPointSearch {
  public static final Listing CODE = new Listing("jump point search");
  private static final Line START =
      CODE.step("open the start, with g = 0", "Open the start, {cell}, with g = 0 and h = {h}.");
  private static final Line EXPAND =
      CODE.text("while some cell is open")
          .step("  expand the one with the lowest f = g + h", Sentences.EXPAND_BEST);
  private static final Line NOT_GOAL = CODE.detail("  if it is the goal: stop", Sentences.NOT_GOAL);
  private static final Line GOAL = CODE.or(Sentences.GOAL);
  public static final Line SIDE_SCAN =
      CODE.text("  for each way on, or round a wall's end")
          .detail(
              "    scan; a diagonal also looks to each side",
              "From the diagonal, a scan to the side gets as far as {cell}.");
  public static final Line DEAD_END =
      CODE.detail(
          "    if it ends at a wall: nothing",
          "The scan {side} from {current} is stopped after {cell}, with nowhere worth turning.");
  public static final Line JUMP =
      CODE.detail(
          "    else offer its jump point",
          "The scan {side} stops at {cell}, as {whyJump}. Reach it with g = {g}, so f = {f}.");
  public static final Line NO_BETTER =
      CODE.or("The scan {side} stops at {cell}, as {whyJump}; but its g of {g} is as low already.");
  private static final Ending END = Ending.in(CODE);

  private JumpPointSearch() {}

  /** Returns every cell from the start to the goal, or none if there is no route. */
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
        return GridLines.filledInStraight(grid, END.followParents(cell, nodes, search.journal()));
      }
      search.step(NOT_GOAL, cell);

      for (int ways = waysOn(grid, cell, nodes.parent(cell)); ways != 0; ways &= ways - 1) {
        int move = Integer.numberOfTrailingZeros(ways);
        int point =
            Direction.isDiagonal(move)
                ? scanDiagonal(grid, search, cell, move)
                : grid.scans().along(cell, move, problem.goal());
        if (point < 0) {
          search.step(DEAD_END, ~point);
          continue;
        }
        long g = nodes.g(cell) + GridCosts.octile(grid, cell, point);
        if (search.isNewOrCheaper(point, g)) {
          search.reach(point, g, cell);
          search.step(JUMP, point);
        } else {
          search.step(NO_BETTER, point);
        }
      }
    }
    return END.noPath(problem, search.journal());
  }

  /** Returns a bit for each move that no path which avoids this cell could make as cheaply. */
  private static int waysOn(CellGrid grid, int cell, int parent) {
    if (parent == Nodes.NO_PARENT) {
      return grid.legalMoves(cell);
    }
    int came = GridLines.moveToward(grid, parent, cell);
    int ways = 1 << came;
    if (Direction.isDiagonal(came)) {
      ways |= 1 << (came & 3) | 1 << ((came + 1) & 3);
    } else {
      int behind = grid.neighbour(cell, Direction.opposite(came));
      int right = (came + 1) & 3;
      int left = (came + 3) & 3;
      ways |= grid.isOpen(grid.neighbour(behind, right)) ? 0 : 1 << right | 1 << (4 + came);
      ways |= grid.isOpen(grid.neighbour(behind, left)) ? 0 : 1 << left | 1 << (4 + left);
    }
    return ways & grid.legalMoves(cell);
  }

  /** Returns the jump point or, if there is none, {@code ~cell} for the last cell scanned. */
  private static int scanDiagonal(CellGrid grid, SearchSide search, int from, int move) {
    int cell = from;
    while (grid.canMove(cell, move)) {
      cell = grid.neighbour(cell, move);
      if (search.problem().isGoal(cell)
          || scanAside(grid, search, cell, move & 3)
          || scanAside(grid, search, cell, (move + 1) & 3)) {
        return cell;
      }
    }
    return ~cell;
  }

  private static boolean scanAside(CellGrid grid, SearchSide search, int from, int move) {
    int end = grid.scans().along(from, move, search.problem().goal());
    search.step(SIDE_SCAN, end < 0 ? ~end : end);
    return end >= 0;
  }
}
