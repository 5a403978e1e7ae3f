package org.sightline.algorithm.search;

import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * A* from both ends. The first meeting need not be the cheapest, so it goes on until one side's
 * lowest f shows that no better one is left.
 */
public final class Bidirectional {
  public static final Listing CODE = new Listing("bidirectional A*");
  private static final Line START =
      CODE.step(
          "open the start and the goal",
          "Open {cell} for the {direction} search, with g = 0{andH}.");
  private static final Line EXPAND =
      CODE.text("while both sides have open {noun}s")
          .step(
              "  on the side with fewer, expand the lowest {key}",
              "Expand {cell} on the {direction} side: {whyNext}.");
  private static final Line STOP =
      CODE.detail(
          "  if {key} ≥ the best meeting: stop",
          "Its {key}, {f}, is no less than the best meeting, {best}, so nothing cheaper is left.");
  private static final Line BLOCKED =
      CODE.text("  for each neighbour")
          .onlyIf(RowCondition.ON_GRID)
          .detail("    if a wall or a cut corner: skip", Sentences.BLOCKED);
  private static final Line NEW_OR_CHEAPER =
      CODE.detail(
          "    if new or cheaper: set g and parent",
          "Reach {cell} from {current}, with g = {g}{andF}.");
  private static final Line NO_BETTER =
      CODE.detail(
          "    else leave it", "Leave {cell}: this side has reached it already, with g = {g}.");
  private static final Line MEET =
      CODE.detail(
          "    if the other side has it: note a meeting",
          "The two sides meet at {cell}: {halves} {bestSign} {best}, the cheapest meeting so far.");
  private static final Line JOIN =
      CODE.step(
          "join the halves at the best meeting",
          "Join the two halves at {cell}: {length} at a cost of {cost}.");
  private static final Line NO_ROUTE =
      CODE.or(
          "The {direction} side has no open {noun} left, and the two have not met: there is no"
              + " route.");

  private static final long NOT_MET = Long.MAX_VALUE;

  private Bidirectional() {}

  /**
   * Returns the nodes from the start to the goal, or none if there is no route.
   *
   * @param backward a search of the reversed graph, from the goal to the start
   */
  public static int[] search(SearchSide forward, SearchSide backward) {
    forward.reach(forward.problem().start(), 0, Nodes.NO_PARENT);
    forward.step(START, forward.problem().start());
    for (int goal : forward.problem().goals().toArray()) {
      backward.reach(goal, 0, Nodes.NO_PARENT);
      backward.step(START, goal);
    }
    int meeting = forward.problem().start();
    long best = forward.problem().isGoal(meeting) ? 0 : NOT_MET;

    while (!forward.open().isEmpty() && !backward.open().isEmpty()) {
      boolean forwards = forward.open().size() <= backward.open().size();
      SearchSide side = forwards ? forward : backward;
      SearchSide other = forwards ? backward : forward;
      int node = side.closeBest();
      side.step(EXPAND, node);

      if (side.f(node) >= best) {
        side.step(STOP, node);
        break;
      }

      for (Edges edge = side.problem().graph().edgesFrom(node); edge.next(); ) {
        int next = edge.to();
        long g = side.g(node) + edge.cost();
        if (edge.isBlocked()) {
          side.step(BLOCKED, next);
        } else if (side.isNewOrCheaper(next, g)) {
          side.reach(next, g, node);
          side.step(NEW_OR_CHEAPER, next);
          if (!other.nodes().isNew(next) && g + other.g(next) < best) {
            best = g + other.g(next);
            meeting = next;
            side.journal().meeting(MEET, next);
          }
        } else {
          side.step(NO_BETTER, next);
        }
      }
    }

    if (best == NOT_MET) {
      (forward.open().isEmpty() ? forward : backward).step(NO_ROUTE, forward.problem().goal());
      return new int[0];
    }
    forward.step(JOIN, meeting);
    int[] back = backward.nodes().pathTo(meeting);
    return IntStream.concat(
            IntStream.of(forward.nodes().pathTo(meeting)),
            IntStream.range(1, back.length).map(i -> back[back.length - 1 - i]))
        .toArray();
  }
}
