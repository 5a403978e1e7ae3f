package org.sightline.topic.squad.driving;

import java.util.ArrayList;
import java.util.List;
import org.sightline.simulation.Moment;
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
    moment
        .acting(Cooperating.class)
        .map(Cooperating::plan)
        .map(plan -> plan.lattice().stride())
        .filter(stride -> stride > 1)
        .ifPresent(
            stride ->
                sentences.add(
                    "The squad's widest tank is wider than a cell, so each move covers "
                        + stride
                        + " cells. The plan may miss a narrow gap."));
    return sentences;
  }
}
