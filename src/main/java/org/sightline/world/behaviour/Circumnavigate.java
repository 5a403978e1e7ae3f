package org.sightline.world.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Player;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The settings of {@code circumnavigate}. */
@SettingsRecord
public record Circumnavigate(
    @Setting(label = "Target", help = TARGET_HELP, absent = "nearest", refersTo = Player.class)
        @Nullable String target,
    @Setting(label = "Goal", help = GOAL_HELP, unit = "px", absent = "none") @Nullable Point goal,
    @Setting(label = "Rules", help = RULES_HELP) Rules rules,
    @Setting(
            label = "Detour",
            help = "To split from its squad it takes a way up to this many times the shorter one.",
            min = 1,
            max = 100)
        double detour)
    implements Chase, Ruled, CircumnavigateSettings {
  public static final Circumnavigate DEFAULTS = new Circumnavigate(null, null, Rules.REPAIRED, 2);
}
