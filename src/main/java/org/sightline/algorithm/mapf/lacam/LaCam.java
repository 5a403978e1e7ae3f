package org.sightline.algorithm.mapf.lacam;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.algorithm.mapf.CooperativeAStar;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.MultiAgentPlanner;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.SeededRandom;
import org.sightline.world.squad.PlanningOrder;

/**
 * LaCAM (Okumura, 2023): a depth-first search of configurations that makes their successors one at
 * a time. PIBT proposes each successor, under a constraint. In the end every constraint is tried,
 * so the search is complete.
 *
 * <p>A step's subject is the configuration that it is about.
 */
public final class LaCam implements MultiAgentPlanner {
  public static final Listing CODE = new Listing("LaCAM");
  public static final Line START =
      CODE.step(
          "put the start on the stack",
          "A configuration is a cell for every tank. Begin with the one in which they start.");
  public static final Line DONE =
      CODE.text("while a configuration is on the stack")
          .step(
              "  if all are at their goals: return",
              "Every tank is at its goal at t = {1}. The sum of costs is {2}, which may not be the"
                  + " lowest.");
  public static final Line BACK_UP =
      CODE.step(
          "  if it has no constraint left: back up",
          "Every way on from this configuration, at t = {1}, has been tried, so back up.");
  public static final Line FREE =
      CODE.step(
          "  pick its next constraint",
          "At t = {2}, {3} to arrive. The first try from a configuration has no constraint.");
  public static final Line CONSTRAIN = CODE.or("Try again from t = {2}, with a constraint: {3}.");
  public static final Line ASK =
      CODE.step("  let PIBT choose the other moves", "PIBT chooses where each tank is at t = {1}.");
  public static final Line FAILED =
      CODE.step("  if it fails: try again", "PIBT finds no moves that keep this constraint.");
  public static final Line KNOWN =
      CODE.step(
          "  if the result is known: go back to it",
          "The tanks stood like this before, at t = {1}. PIBT alone could go round in circles, so"
              + " go back there and try something else.");
  public static final Line NEW =
      CODE.step(
          "  else put it on the stack",
          "This configuration, at t = {1}, is new, so go on from it.");
  public static final Line NO_PLAN =
      CODE.step(
          "there is no plan",
          "All {0} that the tanks can reach have been tried, so there is no plan.");

  /** Ties are broken by chance, which this seed makes the same in every run. */
  private static final long SEED = 0;

  private static final int NODE_BYTES = 200;
  private static final int CONSTRAINT_BYTES = 40;

  /** A configuration, its agents by priority, and the constraints that it has yet to try. */
  private static final class Node {
    final Configuration configuration;
    final int[] order;
    final Queue<FixedMoves> untried = new ArrayDeque<>(List.of(FixedMoves.NONE));

    Node(Configuration configuration, int[] order) {
      this.configuration = configuration;
      this.order = order;
    }
  }

  private final Agents agents;
  private final Budget budget;
  private final Recorder recorder;
  private final Random random = new SeededRandom(SEED);
  private final Pibt pibt;
  private final int[] farthestFirst;
  private final Deque<Node> stack = new ArrayDeque<>();
  private final Map<Configuration, Node> known = new HashMap<>();

  public LaCam(Agents agents, Budget budget, Recorder recorder) {
    this.agents = agents;
    this.budget = budget;
    this.recorder = recorder;
    pibt = new Pibt(agents, random, budget, recorder);
    farthestFirst =
        CooperativeAStar.inOrder(agents, PlanningOrder.FARTHEST_FIRST).stream()
            .mapToInt(agent -> agent)
            .toArray();
  }

  @Override
  public Optional<List<TimedPath>> plan() {
    Configuration start =
        new Configuration(
            agents, IntStream.range(0, agents.count()).map(agents::start).toArray(), null);
    push(start, farthestFirst);
    recorder.step(START, start);
    while (!stack.isEmpty()) {
      Node node = stack.element();
      Configuration now = node.configuration;
      if (now.movesLeft() == 0) {
        List<TimedPath> paths = now.paths();
        recorder.step(DONE, now, now.time(), TimedPath.sumOfCosts(paths));
        return Optional.of(paths);
      }
      if (node.untried.isEmpty()) {
        stack.pop();
        recorder.step(BACK_UP, now, now.time());
        continue;
      }
      FixedMoves constraint = nextConstraint(node);
      recorder.step(ASK, now, now.time() + 1);
      Configuration next = pibt.successor(now, node.order, constraint).orElse(null);
      Node seen = next == null ? null : known.get(next);
      if (next == null) {
        recorder.step(FAILED, now);
      } else if (seen != null) {
        stack.push(seen);
        recorder.step(KNOWN, seen.configuration, seen.configuration.time());
      } else {
        push(next, node.order);
        recorder.step(NEW, next, next.time());
      }
    }
    recorder.step(NO_PLAN, Narration.count(known.size(), "configuration"));
    return Optional.empty();
  }

  /** Takes a node's next constraint, and queues those that also fix the next agent's move. */
  private FixedMoves nextConstraint(Node node) {
    Configuration now = node.configuration;
    FixedMoves constraint = node.untried.remove();
    if (constraint.count() < agents.count()) {
      int agent = node.order[constraint.count()];
      int first = random.nextInt(Floor.WAIT + 1);
      for (int move = 0; move <= Floor.WAIT; move++) {
        int cell = agents.floor().after(now.cell(agent), (first + move) % (Floor.WAIT + 1));
        if (cell != Floor.NONE) {
          budget.keep(CONSTRAINT_BYTES);
          node.untried.add(constraint.and(agent, cell));
        }
      }
    }
    recorder.step(
        constraint.count() == 0 ? FREE : CONSTRAIN,
        now,
        constraint,
        now.time(),
        Narration.lazily(() -> describe(now, constraint)));
    return constraint;
  }

  private void push(Configuration configuration, int[] earlierOrder) {
    budget.keep(NODE_BYTES + 2L * Integer.BYTES * agents.count());
    Node node = new Node(configuration, byPriority(configuration, earlierOrder));
    known.put(configuration, node);
    stack.push(node);
  }

  /**
   * The agent that has been away from its goal for longest is first, so one that arrives goes to
   * the back.
   */
  private int[] byPriority(Configuration configuration, int[] earlierOrder) {
    int[] order = new int[agents.count()];
    int placed = 0;
    for (int agent : earlierOrder) {
      if (configuration.cell(agent) != agents.goal(agent)) {
        order[placed++] = agent;
      }
    }
    for (int agent : farthestFirst) {
      if (configuration.cell(agent) == agents.goal(agent)) {
        order[placed++] = agent;
      }
    }
    return order;
  }

  private String describe(Configuration now, FixedMoves constraint) {
    if (constraint.count() == 0) {
      int away = now.awayFromGoals(agents);
      return Narration.count(away, "tank") + (away == 1 ? " has" : " have") + " yet";
    }
    return constraint.each().stream()
        .map(
            move ->
                agents.name(move.agent())
                    + (move.cell() == now.cell(move.agent()) ? " must stay in " : " must move to ")
                    + agents.floor().cell(move.cell()))
        .collect(Collectors.joining(", and "));
  }

  /** Returns how many configurations have been reached. */
  @Override
  public long expanded() {
    return known.size();
  }

  @Override
  public String failure() {
    return "they cannot get past each other, whatever moves they make";
  }

  @Override
  public boolean isComplete() {
    return true;
  }
}
