package org.sightline.topic.squad.planning;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.lacam.Pibt;
import org.sightline.algorithm.mapf.lacam.PibtLog;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.api.Place;
import org.sightline.course.check.shape.Answer;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;

/**
 * Asks which cell a tank claims first when PIBT pushes it. Any cell that it may have, and that is
 * as near its goal, is right too.
 *
 * @param refusals for each cell that the tank cannot have, the reason
 */
record PushedTo(
    LanePosition asked,
    LanePosition answered,
    Agents agents,
    PibtLog.Entry push,
    int claimed,
    Map<Integer, String> refusals)
    implements Prediction {
  static Optional<Prediction> in(Lookahead ahead, int first, RecordedPlan plan) {
    for (Map.Entry<Integer, PibtLog> call : plan.steps().included(PibtLog.class).entrySet()) {
      int start = first + call.getKey();
      PibtLog log = call.getValue();
      for (int push = Math.max(0, ahead.seen() - start); push < log.size(); push++) {
        int claim = log.entry(push).is(Pibt.PUSH) ? firstClaim(log, push) : -1;
        if (claim >= 0) {
          return Optional.of(
              new PushedTo(
                  ahead.at(start + push),
                  ahead.at(start + claim),
                  plan.agents(),
                  log.entry(push),
                  log.entry(claim).cell(),
                  refusals(plan.agents(), log, push)));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the step at which a pushed tank claims a cell, or -1 if it has none or a rarer rule has
   * a say.
   */
  private static int firstClaim(PibtLog log, int push) {
    int index = push + 1;
    while (log.entry(index).is(Pibt.CLAIMED) || log.entry(index).is(Pibt.SWAP)) {
      index++;
    }
    return log.entry(index).is(Pibt.CLAIM) ? index : -1;
  }

  private static Map<Integer, String> refusals(Agents agents, PibtLog log, int push) {
    Map<Integer, String> refusals = new HashMap<>();
    ClaimsSoFar.of(log, push)
        .claims()
        .forEach((agent, cell) -> refusals.put(cell, agents.name(agent) + " has claimed"));
    int pusher = log.entry(push).agent();
    refusals.putIfAbsent(
        log.cellOf(pusher), "it would swap with " + agents.name(pusher) + " to reach");
    return refusals;
  }

  private int tank() {
    return push.other();
  }

  @Override
  public String prompt() {
    return agents.name(push.agent())
        + " pushes "
        + agents.name(tank())
        + ", whose goal is "
        + agents.floor().cell(agents.goal(tank()))
        + ". Which cell does "
        + agents.name(tank())
        + " claim first?";
  }

  @Override
  public Answer solution() {
    return Answer.of(agents.floor().cell(claimed), Double.NaN);
  }

  @Override
  public Verdict judge(Answer answer) {
    Floor floor = agents.floor();
    List<Place> right =
        floor.neighbours(push.cell()).stream()
            .filter(
                cell ->
                    !refusals.containsKey(cell)
                        && agents.distance(tank(), cell) == agents.distance(tank(), claimed))
            .<Place>map(floor::cell)
            .toList();
    String rule =
        agents.name(tank())
            + " claims "
            + floor.cell(claimed)
            + ": of the cells beside it that it may have, none is nearer its goal.";
    String refusal =
        floor.neighbours(push.cell()).stream()
            .filter(cell -> floor.cell(cell).equals(answer.place()) && refusals.containsKey(cell))
            .map(cell -> StringUtils.capitalize(refusals.get(cell)) + " " + answer.place() + ". ")
            .findFirst()
            .orElse("");
    boolean isRight = right.contains(answer.place());
    String tie =
        isRight && !answer.place().equals(floor.cell(claimed))
            ? " " + answer.place() + " is just as near, so it is right too."
            : "";
    return new Verdict(isRight, refusal + rule + tie, right);
  }
}
