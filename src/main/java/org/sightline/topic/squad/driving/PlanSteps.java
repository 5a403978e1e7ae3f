package org.sightline.topic.squad.driving;

import java.util.Comparator;
import java.util.List;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.TankLog;
import org.sightline.topic.squad.driving.plan.Encirclement;
import org.sightline.topic.squad.driving.plan.PlanCache;
import org.sightline.topic.squad.driving.plan.Schedule;
import org.sightline.topic.squad.driving.plan.SquadPlan;
import org.sightline.topic.squad.driving.plan.SquadPlan.Attempt;
import org.sightline.trace.Facts;
import org.sightline.trace.Narration;
import org.sightline.world.Wording;

/** Tells how a squad has planned, as the steps of any one of its members. */
final class PlanSteps {
  private static final int MOST_LISTED = 6;

  private PlanSteps() {}

  static void tell(AgentContext context, SquadPlan plan, int member) {
    if (context.log().recorder().isOn()) {
      tellPlanning(context, plan);
    }
    if (!plan.attempts().isEmpty()) {
      tellResult(context, plan, member);
    }
  }

  private static void tellPlanning(AgentContext context, SquadPlan plan) {
    // The first step, whichever it is, begins with the reason for planning.
    String why = plan.briefing().why() + " ";
    for (int member = 0; member < plan.size(); member++) {
      if (plan.posts().get(member).pursues()) {
        context.step(
            CooperateCode.PURSUE,
            why,
            plan.name(member),
            plan.briefing().members().get(member).target().id());
        why = "";
      }
    }
    for (Encirclement round : plan.encirclements()) {
      tellSurrounding(context, plan, round, why);
      why = "";
    }
    if (plan.attempts().isEmpty()) {
      context.step(CooperateCode.NOBODY_CAN_MOVE, why);
      return;
    }
    List<RecordedPlan> runs =
        PlanCache.of(context).recorded(plan, context.planner().map().terrain());
    for (int i = 0; i < runs.size(); i++) {
      RecordedPlan run = runs.get(i);
      if (i == 0) {
        int tanks = run.agents().count();
        String who =
            tanks == 1
                ? run.agents().name(0) + " alone"
                : Narration.count(tanks, "tank") + " together";
        context.step(CooperateCode.PLAN, why, who, run.settings().algorithm().phrase());
      } else {
        context.step(CooperateCode.FALL_BACK, runs.get(i - 1).solution().reason());
      }
      if (run.size() > 0) {
        context.log().recorder().include(run);
      }
    }
  }

  private static void tellSurrounding(
      AgentContext context, SquadPlan plan, Encirclement round, String why) {
    List<Encirclement.Place> places = round.places();
    context.step(
        CooperateCode.CHOOSE,
        round,
        why,
        round.player().id(),
        Narration.count(places.size(), "cell"),
        listed(places.stream().map(place -> place.cell().toString()).toList()));
    context.step(
        CooperateCode.ASSIGN,
        round,
        Narration.count(round.totalMoves(), "move"),
        listed(
            places.stream()
                .sorted(Comparator.comparingInt(Encirclement.Place::member))
                .map(
                    place ->
                        plan.name(place.member()) + " to " + place.cell() + " in " + place.moves())
                .toList()));
  }

  private static String listed(List<String> items) {
    return items.size() > MOST_LISTED ? Wording.someOf(items) : Wording.allOf(items);
  }

  private static void tellResult(AgentContext context, SquadPlan plan, int member) {
    Attempt last = plan.attempts().get(plan.attempts().size() - 1);
    Solution solution = last.solution();
    if (!solution.found()) {
      context.step(CooperateCode.FAILED, solution.reason(), bound(solution));
      return;
    }
    List<Schedule.Move> moves = plan.movesOf(member);
    int cost = moves.isEmpty() ? 0 : moves.get(moves.size() - 1).time();
    TankLog log = context.log();
    log.emit(
        log.event(EventType.PLANNED)
            .with("cost", (double) cost)
            .with("expanded", (int) solution.expanded())
            .with("sumOfCosts", (int) last.sumOfCosts())
            .with("algorithm", last.settings().algorithm()));
    String own =
        cost == 0
            ? " need not leave its cell"
            : " gets to " + plan.posts().get(member).cell() + " at t = " + cost;
    context.step(CooperateCode.PLANNED, last.sumOfCosts(), plan.name(member) + own);
  }

  /** Returns a sentence on the lower bound, or nothing if no plan exists for it to bound. */
  static String bound(Solution failure) {
    return failure.ending() == Solution.Ending.IMPOSSIBLE
        ? ""
        : Narration.fill(
            " Any plan has a sum of costs of at least {0}.", Facts.of(failure.lowerBound()));
  }
}
