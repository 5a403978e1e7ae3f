package org.sightline.topic.squad.driving;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.simulation.Moment;
import org.sightline.topic.squad.driving.plan.Post;
import org.sightline.topic.squad.driving.plan.SquadPlan;
import org.sightline.world.Wording;
import org.sightline.world.squad.Cooperate;

/** Says what the watched tank's squad gives up by planning together. */
public final class DrivingCaveats {
  private DrivingCaveats() {}

  public static List<String> of(Moment moment) {
    List<String> sentences = new ArrayList<>();
    boolean cooperates =
        moment.tank().stream()
            .flatMap(tank -> tank.behaviour().andParts().stream())
            .anyMatch(Cooperate.class::isInstance);
    if (cooperates && moment.scenario().tiles().hasCostlyGround()) {
      sentences.add(
          "A squad that plans together ignores costly ground: every move takes one unit of time.");
    }
    Cooperating driver = moment.acting(Cooperating.class).orElse(null);
    SquadPlan plan = driver == null ? null : driver.plan();
    if (driver != null && plan != null) {
      sentences.addAll(of(plan, driver, moment));
    }
    return sentences;
  }

  private static List<String> of(SquadPlan plan, Cooperating driver, Moment moment) {
    List<String> sentences = new ArrayList<>();
    Cooperate deciding = plan.briefing().settings();
    Cooperate own = driver.settings();
    // A tank whose settings are the defaults has asked for nothing.
    if (!planningOf(own).equals(planningOf(deciding))
        && !planningOf(own).equals(Cooperate.DEFAULTS)) {
      sentences.add(
          "The settings of "
              + plan.name(0)
              + " decide how the squad plans, as that is its first tank.");
    }
    if (plan.attempts().size() > 1 && !moment.isStillToCome(CooperateCode.FALL_BACK)) {
      sentences.add(
          StringUtils.capitalize(deciding.algorithm().phrase())
              + (plan.attempts().get(0).solution().ending() == Solution.Ending.GAVE_UP
                  ? " gave up"
                  : " failed")
              + ", so the squad fell back on LaCAM, which is not optimal.");
    }
    List<String> cutOff =
        IntStream.range(0, plan.size())
            .filter(member -> plan.posts().get(member).kind() == Post.Kind.UNREACHABLE)
            .mapToObj(plan::name)
            .toList();
    if (!cutOff.isEmpty()) {
      sentences.add(
          Wording.someOf(cutOff)
              + " cannot get to "
              + (cutOff.size() == 1 ? "its target" : "their targets")
              + ", so the plan's costs do not count that way.");
    }
    if (plan.lattice().stride() > 1) {
      sentences.add(
          "The squad's widest tank is wider than a cell, so each move covers "
              + plan.lattice().stride()
              + " cells. The plan may miss a narrow gap.");
    }
    return sentences;
  }

  private static Cooperate planningOf(Cooperate settings) {
    return settings.withTarget(null).withGoal(null);
  }
}
