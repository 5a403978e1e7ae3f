package org.sightline.search;

import java.util.stream.IntStream;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.CellGrid;

/**
 * A*: always expand the open cell whose cost so far, g, plus its guess of the rest, h, is lowest.
 *
 * <p>A closed cell is never reopened. That is safe while h never overestimates; with a weight w,
 * the path costs at most w times the cheapest.
 */
public final class AStar {
  public static final Listing CODE = new Listing("A*");
  static final Line START =
      CODE.step(
          "open the start, with g = 0",
          "Open the start, {cell}, with g = 0. {guess} the way to the goal, {goal}, as h = {h}.");
  static final Line TAKE =
      CODE.text("while some cell is open")
          .step("  take the one with the lowest f = g + h", "Take {cell}: {whyBest}.");
  static final Line NOT_GOAL =
      CODE.detail(
          "  if it is the goal: stop",
          "{cell} is not the goal, {goal}, so it is closed with g = {g} and its neighbours are"
              + " next.");
  static final Line GOAL =
      CODE.or(
          "{cell} is the goal, reached at a cost of {g} after {expanded}. Its parents lead back to"
              + " the start.");
  static final Line WALL =
      CODE.text("  for each neighbour")
          .detail(
              "    if a wall or a cut corner: skip",
              "Skip {cell}, {side} of {current}: it is {whyClosed}.");
  static final Line CORNER = CODE.or("Skip {cell}: the move from {current} would {whyIllegal}.");
  static final Line CLOSED =
      CODE.detail("    if closed: skip", "Skip {cell}: it is closed already, with g = {g}.");
  static final Line NEW =
      CODE.detail(
          "    if new: open it, set g and parent",
          "Open {cell} from {current}: g = {sum} = {g} and h = {h}, so f = {f}.");
  static final Line CHEAPER =
      CODE.detail(
          "    if cheaper this way: change both",
          "{cell} is cheaper through {current}: {via} < {old}. That is now its parent, and f falls"
              + " to {f}.");
  static final Line NO_BETTER =
      CODE.detail(
          "    else leave it",
          "Leave {cell}: through {current} it would cost {via}, which is no better than its"
              + " {old}.");
  public static final Line FOLLOW =
      CODE.step(
          "follow the parents back, if it was found",
          "Go back from {cell} to its parent, {parent}, from which it was reached most cheaply.");
  static final Line FOUND =
      CODE.or("{cell} is the start, so the path is whole: {length} at a cost of {cost}.");
  static final Line NO_ROUTE =
      CODE.or(
          "No cell is left open after {expanded}, and the goal was not among them: there is no"
              + " route.");

  private AStar() {}

  static SearchResult search(Query query, Frontier cells) {
    CellGrid grid = query.grid();
    int start = grid.index(query.start());
    int goal = grid.index(query.goal());
    int moves = query.options().moves();

    cells.open(start, 0, Nodes.NO_PARENT);
    cells.step(START, start);
    while (cells.hasOpenCells()) {
      int cell = cells.takeBest();
      cells.step(TAKE, cell);
      if (cell == goal) {
        cells.step(GOAL, cell);
        return followParents(cells, start, goal);
      }
      cells.step(NOT_GOAL, cell);
      for (int move = 0; move < moves; move++) {
        int next = grid.neighbour(cell, move);
        if (!grid.canMove(cell, move)) {
          cells.step(grid.isOpen(next) ? CORNER : WALL, next);
        } else if (cells.isClosed(next)) {
          cells.step(CLOSED, next);
        } else {
          long g = cells.g(cell) + Costs.of(grid, move, next);
          if (cells.isNew(next)) {
            cells.open(next, g, cell);
            cells.step(NEW, next);
          } else if (g < cells.g(next)) {
            cells.improve(next, g, cell);
            cells.step(CHEAPER, next);
          } else {
            cells.step(NO_BETTER, next);
          }
        }
      }
    }
    cells.step(NO_ROUTE, goal);
    return cells.noRoute();
  }

  private static SearchResult followParents(Frontier cells, int start, int goal) {
    IntStream.Builder path = IntStream.builder();
    for (int cell = goal; cell != start; cell = cells.parent(cell)) {
      path.add(cell);
      cells.step(FOLLOW, cell);
    }
    cells.step(FOUND, start);
    return cells.found(path.add(start).build().toArray());
  }
}
