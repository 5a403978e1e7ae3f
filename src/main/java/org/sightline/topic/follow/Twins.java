package org.sightline.topic.follow;

import java.util.Optional;
import org.sightline.session.edit.Items;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Ruled;
import org.sightline.world.setting.Settings;

/** Puts a second tank on the same spot, under the other rules. */
public final class Twins {
  private Twins() {}

  /** The twin that a tank lacks: none if it has only one set of rules, or has its twin already. */
  public static Optional<Tank> of(Scenario scenario, Tank tank) {
    if (!(tank.behaviour() instanceof Ruled ruled)) {
      return Optional.empty();
    }
    Behaviour other = ruled.withRules(ruled.rules().other());
    if (scenario.tanks().stream()
        .anyMatch(rival -> rival.at().equals(tank.at()) && rival.behaviour().equals(other))) {
      return Optional.empty();
    }
    String name = Settings.spelling(ruled.rules().other());
    String id = scenario.item(name).isEmpty() ? name : Items.freeId(scenario, name);
    // In one squad the two would split up, and no longer be comparable.
    return Optional.of(tank.withId(id).withBehaviour(other).withSquad(null));
  }
}
