package org.sightline.algorithm.mapf;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.squad.PlanningOrder;

/**
 * Cooperative A* (Silver, 2005): each agent in turn plans round the reservations of those before
 * it. It is neither optimal nor complete.
 */
public final class CooperativeAStar implements MultiAgentPlanner {
  public static final Listing CODE = new Listing("cooperative A*");
  public static final Line BEGIN =
      CODE.step(
          "start with an empty reservation table",
          "No cell is reserved yet. The tanks plan in {0}.");
  public static final Line SEARCH =
      CODE.text("for each tank, in order")
          .step("  search in space and time", "{1} is first, so it plans as if it were alone.");
  public static final Line SEARCH_LATER =
      CODE.or("{1} plans next. It must keep out of what {2} reserved.");
  public static final Line FAIL =
      CODE.step(
          "  if there is no path: fail",
          "{1} has no path round the reservations, and cooperative A* never changes those. Another"
              + " order might work.");
  public static final Line RESERVE =
      CODE.step(
          "  reserve each cell for its time",
          "{1} arrives at t = {2}, as early as it would alone. Reserve its path, and its goal from"
              + " then on.");
  public static final Line RESERVE_DELAYED =
      CODE.or(
          "{1} arrives at t = {2}, where alone it would arrive at t = {3}. Reserve its path, and"
              + " its goal from then on.");
  public static final Line DONE =
      CODE.step("return the paths", "Every tank has a path, and the sum of costs is {0}.");

  private static final int MOST_NAMED = 6;

  /** The subject of a step that is about one agent. Its path is null until it is reserved. */
  public record Turn(int agent, @Nullable TimedPath path) {}

  private final Agents agents;
  private final List<Integer> order;
  private final Budget budget;
  private final Recorder recorder;
  private int planned;

  public CooperativeAStar(Agents agents, PlanningOrder order, Budget budget, Recorder recorder) {
    this.agents = agents;
    this.order = inOrder(agents, order);
    this.budget = budget;
    this.recorder = recorder;
  }

  @Override
  public Optional<List<TimedPath>> plan() {
    ReservationTable table = new ReservationTable(agents);
    TimedPath[] paths = new TimedPath[agents.count()];
    recorder.step(BEGIN, order.size() <= MOST_NAMED ? "the order " + agents.names(order) : "turn");
    for (int agent : order) {
      String name = agents.name(agent);
      recorder.step(
          planned == 0 ? SEARCH : SEARCH_LATER, new Turn(agent, null), name, plannedSoFar());
      TimedPath path =
          SpaceTimeAStar.search(agents, agent, table, null, budget, recorder).orElse(null);
      if (path == null) {
        recorder.step(FAIL, new Turn(agent, null), name);
        return Optional.empty();
      }
      budget.keep((long) ReservationTable.BYTES_A_MOVE * path.cost());
      table.reserve(agent, path);
      paths[agent] = path;
      planned++;
      int alone = agents.costAlone(agent);
      recorder.step(
          path.cost() == alone ? RESERVE : RESERVE_DELAYED,
          new Turn(agent, path),
          name,
          path.cost(),
          alone);
    }
    recorder.step(DONE, TimedPath.sumOfCosts(List.of(paths)));
    return Optional.of(List.of(paths));
  }

  /** Returns the agents in the order in which they are planned. */
  public static List<Integer> inOrder(Agents agents, PlanningOrder order) {
    Comparator<Integer> first =
        switch (order) {
          case LISTED -> Comparator.comparingInt(agent -> agent);
          case REVERSED -> Comparator.comparingInt(agent -> -agent);
          case FARTHEST_FIRST -> Comparator.comparingInt(agent -> -agents.costAlone(agent));
          case NEAREST_FIRST -> Comparator.comparingInt(agents::costAlone);
        };
    return IntStream.range(0, agents.count()).boxed().sorted(first).toList();
  }

  private String plannedSoFar() {
    return planned > 0 && planned <= MOST_NAMED
        ? agents.names(order.subList(0, planned))
        : Narration.count(planned, "tank");
  }

  /** Returns the number of agents that have been planned. */
  @Override
  public long expanded() {
    return planned;
  }

  @Override
  public String failure() {
    return agents.name(order.get(planned))
        + " has no path round the reservations of those before it, though another order or"
        + " algorithm may find a plan";
  }

  @Override
  public boolean isComplete() {
    return false;
  }
}
