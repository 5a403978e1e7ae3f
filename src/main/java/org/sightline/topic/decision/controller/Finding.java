package org.sightline.topic.decision.controller;

import java.util.function.Supplier;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.trace.Narration;

/**
 * What came of a test.
 *
 * @param reason a clause with the real numbers, whose words are made only if it is shown
 */
public record Finding(boolean holds, Object reason) {
  /** Tests whether the tank or a squad-mate sees a player in this frame. */
  public static Finding ofAlarm(AgentContext context) {
    return Alarms.heard(context)
        .map(sighting -> of(true, () -> sighting.by() + " sees " + sighting.player().id()))
        .orElse(new Finding(false, "no one in its squad sees a player"));
  }

  public static Finding of(boolean holds, Supplier<String> reason) {
    return new Finding(holds, Narration.lazily(reason));
  }

  public Finding negated() {
    return new Finding(!holds, reason);
  }
}
