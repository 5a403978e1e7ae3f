package org.sightline.topic.follow;

import java.util.Optional;
import org.sightline.session.edit.Items;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.FollowPath;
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

  /** Returns the words of the button that adds this twin. */
  static String offer(Tank twin) {
    return "Add a twin with the "
        + Settings.spelling(((Ruled) twin.behaviour()).rules())
        + " rules";
  }

  /** Says what a twin that has just been added is, and how its rules differ. */
  static String explanation(Tank twin) {
    String difference =
        twin.behaviour() instanceof FollowPath
            ? "The original rules take whichever tile the probe meets first; the repaired rules"
                + " keep to the order painted."
            : "The original rules give up when no corner has a clear run to the target; the"
                + " repaired rules find a way.";
    return "The twin is the same tank under the other rules. " + difference;
  }
}
