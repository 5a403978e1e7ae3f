package org.sightline.algorithm.mapf.lacam;

import static org.sightline.algorithm.mapf.Floor.NONE;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Recorder;

/**
 * Priority inheritance with backtracking (Okumura and others), which chooses one move for every
 * agent. An agent that is pushed inherits the priority of the agent that pushes it.
 */
public final class Pibt {
  static final Listing CODE = new Listing("PIBT");
  public static final Line FIXED =
      CODE.step("claim the cells of the constraint", "The constraint gives {cell} to {tank}.");
  public static final Line CLASH =
      CODE.or("The constraint gives {cell} to {tank}, but that clashes with the move of {other}.");
  public static final Line TURN =
      CODE.step(
          "for each tank by priority: move(it)",
          "{tank} has the highest priority of those left: none has been away from its goal for"
              + " longer.");
  public static final Line BACK_OUT =
      CODE.text("move(tank):")
          .detail(
              "  if it must let another pass: back out",
              "{tank} and {other} cannot pass here, so {tank} backs toward a junction, and tries"
                  + " the cells farthest from its goal first.");
  public static final Line CLAIMED =
      CODE.text("  for each cell, nearest the goal first")
          .detail(
              "    if it is claimed, or a swap: skip",
              "{tank} cannot have {cell}: {other} has claimed it.");
  public static final Line SWAP =
      CODE.or("{tank} cannot have {cell}: it would swap cells with {other}.");
  public static final Line RING =
      CODE.or(
          "{tank} cannot have {cell}: it would close a ring of tanks with {other}, in which each"
              + " waits for the next.");
  public static final Line CLAIM =
      CODE.detail("    claim it", "{tank} claims {cell}, which is {distance}.");
  public static final Line STAY = CODE.or("{tank} claims its own cell, {cell}, and waits there.");
  public static final Line PUSH =
      CODE.detail(
          "    if a tank is there: move(that tank)",
          "{other} stands in {cell} and has no move yet. {tank} pushes it, so {other} inherits the"
              + " priority and chooses now.");
  public static final Line PULL =
      CODE.text("    unless that failed: succeed")
          .detail(
              "      if backing out: pull the other",
              "{tank} follows {other} into {cell}, so that they can pass at the junction.");
  public static final Line STUCK =
      CODE.detail(
          "  stay, and fail",
          "{tank} has nowhere to go, so it stays in {cell}. Backtrack: {other} must try another"
              + " cell.");
  public static final Line HEMMED_IN =
      CODE.or("{tank} has nowhere to go, and {other} has claimed {cell}, where it stands.");

  private final Agents agents;
  private final Budget budget;
  private final Recorder recorder;
  private final Occupancy now;
  private final Preference preference;
  private final Passing passing;

  /** Each agent's next cell, and each cell's next agent. */
  private final int[] next;

  private final int[] claimant;

  private PibtLog log;

  Pibt(Agents agents, Random random, Budget budget, Recorder recorder) {
    this.agents = agents;
    this.budget = budget;
    this.recorder = recorder;
    now = new Occupancy(agents);
    preference = new Preference(agents, now, random);
    passing = new Passing(agents, now);
    next = new int[agents.count()];
    claimant = new int[agents.floor().size()];
    Arrays.fill(next, NONE);
    Arrays.fill(claimant, NONE);
    log = new PibtLog(agents, null);
  }

  /**
   * Returns where the agents are one move later, or nothing if PIBT finds no moves that keep the
   * constraint.
   */
  Optional<Configuration> successor(Configuration from, int[] byPriority, FixedMoves constraint) {
    budget.work(2 * agents.count() + 16);
    now.show(from);
    log = new PibtLog(agents, recorder.isOn() ? from : null);
    boolean found = claimFixed(constraint);
    for (int i = 0; found && i < byPriority.length; i++) {
      int agent = byPriority[i];
      if (next[agent] == NONE) {
        log.add(TURN, agent, now.cellOf(agent), NONE);
        found = move(agent, NONE);
      }
    }
    recorder.include(log);
    Optional<Configuration> result =
        found ? Optional.of(new Configuration(agents, next.clone(), from)) : Optional.empty();
    dropClaims();
    return result;
  }

  private boolean claimFixed(FixedMoves constraint) {
    for (FixedMoves fixed : constraint.each()) {
      int rival =
          claimant[fixed.cell()] != NONE
              ? claimant[fixed.cell()]
              : lastOfRing(fixed.agent(), fixed.cell());
      if (rival != NONE) {
        log.add(CLASH, fixed.agent(), fixed.cell(), rival);
        return false;
      }
      claim(FIXED, fixed.agent(), fixed.cell(), NONE);
    }
    return true;
  }

  private boolean move(int agent, int pusher) {
    int own = now.cellOf(agent);
    int[] cells = preference.nearestFirst(agent);
    int passer = passing.partner(agent, cells[0], next);
    if (passer != NONE) {
      cells = preference.farthestFirst(agent);
      log.add(BACK_OUT, agent, own, passer);
    }
    for (int cell : cells) {
      if (isRefused(agent, cell)) {
        continue;
      }
      claim(cell == own ? STAY : CLAIM, agent, cell, NONE);
      int occupant = now.agentIn(cell);
      if (occupant != NONE && next[occupant] == NONE) {
        log.add(PUSH, agent, cell, occupant);
        if (!move(occupant, agent)) {
          continue;
        }
      }
      if (passer != NONE
          && cell == cells[0]
          && next[passer] == NONE
          && claimant[own] == NONE
          && lastOfRing(passer, own) == NONE) {
        claim(PULL, passer, own, agent);
      }
      return true;
    }
    claim(pusher == NONE ? HEMMED_IN : STUCK, agent, own, claimant[own]);
    return false;
  }

  private boolean isRefused(int agent, int cell) {
    if (claimant[cell] != NONE) {
      log.add(CLAIMED, agent, cell, claimant[cell]);
      return true;
    }
    int last = lastOfRing(agent, cell);
    if (last != NONE) {
      log.add(last == now.agentIn(cell) ? SWAP : RING, agent, cell, last);
    }
    return last != NONE;
  }

  /**
   * Follows the agents that each claim the next one's cell, and returns the one that claims this
   * agent's. A swap is a ring of two.
   */
  private int lastOfRing(int agent, int cell) {
    int ahead = now.agentIn(cell);
    while (ahead != NONE
        && ahead != agent
        && next[ahead] != NONE
        && next[ahead] != now.cellOf(ahead)) {
      if (next[ahead] == now.cellOf(agent)) {
        return ahead;
      }
      ahead = agents.allowsRings() ? NONE : now.agentIn(next[ahead]);
    }
    return NONE;
  }

  private void claim(Line line, int agent, int cell, int other) {
    next[agent] = cell;
    claimant[cell] = agent;
    log.add(line, agent, cell, other);
  }

  private void dropClaims() {
    for (int cell : next) {
      if (cell != NONE) {
        claimant[cell] = NONE;
      }
    }
    Arrays.fill(next, NONE);
  }
}
