package org.sightline.algorithm.search;

import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.PriorityList;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * Makes a flow field: Dijkstra's algorithm, run outwards from the target until it has reached every
 * cell. A cell's g is its cost to the target, and its parent is where its arrow points.
 */
public final class FlowSearch {
  public static final Listing CODE = new Listing("flow field");
  private static final Line START =
      CODE.step(
          "open the target's cell, with g = 0",
          "Open {cell}, where the target is, with g = 0. Here g is the cost to the target.");
  private static final Line EXPAND =
      CODE.text("while some cell is open")
          .step("  expand the one with the lowest g", Sentences.EXPAND_BEST);
  private static final Line BLOCKED =
      CODE.text("  for each neighbour")
          .detail("    if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line POINT =
      CODE.detail(
          "    if new or cheaper: point it here",
          "Point the arrow of {cell} at {current}: that way it costs {g} to reach the target.");
  private static final Line NO_BETTER = CODE.detail("    else leave it", Sentences.NO_BETTER);
  private static final Line DONE =
      CODE.step(
          "the arrows are the field",
          "No cell is left open after {expanded}. Every cell that can reach the target has its"
              + " arrow.");

  private FlowSearch() {}

  /** Searches the reversed graph, because the tanks drive toward the search's start. */
  public static void search(
      Graph reversed, int target, Nodes nodes, PriorityList open, Journal journal) {
    nodes.set(target, 0, Nodes.NO_PARENT);
    open.add(target, 0, 0);
    journal.step(START, target);
    while (!open.isEmpty()) {
      int node = open.removeBest();
      nodes.close(node);
      journal.step(EXPAND, node);
      for (Edges edge = reversed.edgesFrom(node); edge.next(); ) {
        int next = edge.to();
        long g = nodes.g(node) + edge.cost();
        if (edge.isBlocked()) {
          journal.step(BLOCKED, next);
        } else if (nodes.isNew(next) || g < nodes.g(next)) {
          open.addOrLower(nodes.isNew(next), next, g, 0);
          nodes.set(next, g, node);
          journal.step(POINT, next);
        } else {
          journal.step(NO_BETTER, next);
        }
      }
    }
    journal.step(DONE, target);
  }
}
