package org.sightline.algorithm.search.incremental;

import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * D* Lite, after Koenig and Likhachev (2002), in its unoptimised form.
 *
 * <p>It searches from the goal, so g is a cell's cost to the goal, and stays true as the tank
 * moves. A cell's rhs is what its g should be by its neighbours: the least of a move's cost plus
 * that neighbour's g. The queue holds the cells whose g and rhs differ. When the map changes, only
 * the cells whose moves changed get a new rhs, and the repair spreads from them as far as it must.
 */
public final class DStarLite {
  public static final Listing CODE = new Listing("D* Lite");
  private static final Line START =
      CODE.step(
          "at first: queue the goal, with rhs = 0",
          "Search from the goal, {cell}. Its rhs is 0 and its g is ∞. They differ, so it is queued"
              + " with the key {key}.");
  static final Line MOVED =
      CODE.step(
          "later: add distance moved to k_m",
          "Keep the last search. It was made from {cell}, so the key modifier k_m is now {km},"
              + " which keeps its keys from being too high.");
  static final Line CHANGED =
      CODE.detail(
          "  update each cell whose moves changed",
          "The moves from {cell} have changed: {rhs}. {verdict}");
  private static final Line REQUEUE =
      CODE.text("until the start's g is settled")
          .text("  look at the cell with the lowest key")
          .step(
              "  if that is out of date: queue again",
              "{cell} was queued before the tank moved. Its key is now {key}, so it goes back in"
                  + " the queue.");
  private static final Line LOWER =
      CODE.step(
          "  else if g > rhs: set g = rhs",
          "Expand {cell}, which has the lowest key, {oldKey}. Its g falls from {oldG} to its rhs,"
              + " {g}.");
  private static final Line RAISE =
      CODE.step(
          "  else set g = ∞, and update it",
          "Expand {cell}, which has the lowest key, {oldKey}. Its g of {oldG} is too low for the"
              + " map, so that becomes ∞. {verdict}");
  private static final Line UPDATE =
      CODE.text("  update each neighbour:")
          .text("    rhs = min(move cost + next g)")
          .detail("    queue it if g and rhs differ", "Update {cell}: {rhs}. {verdict}");
  private static final Line FOUND =
      CODE.step(
          "follow the lowest move cost + g",
          "The g of the start, {cell}, is settled at {g} after {expanded}. The path goes each time"
              + " to the neighbour with the least cost + g.");
  private static final Line NO_ROUTE =
      CODE.or(
          "The queue is empty after {expanded}, and the g of the start, {cell}, is ∞: there is no"
              + " route.");

  /** The problem, whose h estimates the cost from the start to a node. */
  private final SearchProblem problem;

  private final Graph reversed;
  private final CostsToGoal costs;
  private final KeyQueue queue;
  private final Journal journal;

  /** How far the start has moved. Adding it to new keys saves lowering all the old ones. */
  private final long km;

  DStarLite(SearchProblem problem, CostsToGoal costs, KeyQueue queue, long km, Journal journal) {
    this.problem = problem;
    this.costs = costs;
    this.queue = queue;
    this.km = km;
    this.journal = journal;
    reversed = problem.graph().reversed();
  }

  /** Returns the nodes from the start to the goal, or none if there is no route. */
  int[] search() {
    costs.setRhs(problem.goal(), 0);
    queue.add(key(problem.goal()));
    journal.step(START, problem.goal());
    return settleStart();
  }

  /** Repairs a search that was made from another start, before these cells' moves changed. */
  int[] repair(int lastStart, int[] changed) {
    journal.step(MOVED, lastStart);
    for (int node : changed) {
      update(node);
      journal.step(CHANGED, node);
    }
    return settleStart();
  }

  private int[] settleStart() {
    int start = problem.start();
    while (!queue.isEmpty()
        && (queue.best().isBelow(key(start)) || costs.g(start) != costs.rhs(start))) {
      Key old = queue.removeBest();
      int node = old.node();
      if (old.isBelow(key(node))) {
        queue.add(key(node));
        journal.step(REQUEUE, node);
        continue;
      } else if (costs.g(node) > costs.rhs(node)) {
        costs.setG(node, costs.rhs(node));
        queue.countExpansion();
        journal.step(LOWER, node);
      } else {
        costs.setG(node, CostsToGoal.INFINITE);
        update(node);
        queue.countExpansion();
        journal.step(RAISE, node);
      }
      for (Edges edge = reversed.edgesFrom(node); edge.next(); ) {
        update(edge.to());
        journal.step(UPDATE, edge.to());
      }
    }
    if (costs.g(start) == CostsToGoal.INFINITE) {
      journal.step(NO_ROUTE, start);
      return new int[0];
    }
    journal.step(FOUND, start);
    return path();
  }

  private void update(int node) {
    if (node != problem.goal()) {
      costs.setRhs(node, BestMove.from(node, problem.graph(), costs::g).total());
    }
    queue.remove(node);
    if (costs.g(node) != costs.rhs(node)) {
      queue.add(key(node));
    }
  }

  private Key key(int node) {
    long least = Math.min(costs.g(node), costs.rhs(node));
    return new Key(least + problem.h(node) + km, least, node);
  }

  private int[] path() {
    IntStream.Builder path = IntStream.builder().add(problem.start());
    for (int node = problem.start(); node != problem.goal(); ) {
      node = BestMove.from(node, problem.graph(), costs::g).to();
      path.add(node);
    }
    return path.build().toArray();
  }
}
