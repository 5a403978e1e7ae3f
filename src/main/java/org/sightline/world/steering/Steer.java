package org.sightline.world.steering;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Player;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The settings of {@code steer}. */
@SettingsRecord
public record Steer(
    @Setting(label = "Target", help = TARGET_HELP, absent = "nearest", refersTo = Player.class)
        @Nullable String target,
    @Setting(label = "Goal", help = GOAL_HELP, unit = "px", absent = "none") @Nullable Point goal,
    @Setting(
            label = "Maximum force",
            help = "The most that its velocity changes in one frame.",
            unit = "px/frame²",
            min = 0.001,
            max = 512)
        double maxForce,
    @Setting(label = "Forces", help = "The forces that it weighs and adds up.") List<Force> forces)
    implements Chase, SteerSettings {
  public static final int MOST_FORCES = 16;
  public static final Steer DEFAULTS =
      new Steer(
          null,
          null,
          0.2,
          List.of(Force.of(ForceType.ARRIVE, 1), Force.of(ForceType.AVOID_OBSTACLES, 3)));

  public Steer {
    forces = List.copyOf(forces);
  }
}
