package org.sightline.world.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Player;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The settings of {@code keep-distance}. */
@SettingsRecord
public record KeepDistance(
    @Setting(label = "Target", help = TARGET_HELP, absent = "nearest", refersTo = Player.class)
        @Nullable String target,
    @Setting(label = "Goal", help = GOAL_HELP, unit = "px", absent = "none") @Nullable Point goal,
    @Setting(
            label = "Distance",
            help = "How far from the player's centre it tries to stay.",
            unit = "px",
            min = 0,
            max = 4096)
        double distance,
    @Setting(
            label = "Reload",
            help = "The time from one shell to the next.",
            unit = "frames",
            min = 1,
            max = 3600)
        int reload,
    @Setting(
            label = "Shell speed",
            help = "How far a shell flies in one frame.",
            unit = "px/frame",
            min = 1,
            max = 512)
        double shellSpeed)
    implements Chase, KeepDistanceSettings {
  public static final KeepDistance DEFAULTS = new KeepDistance(null, null, 120, 45, 6);
}
