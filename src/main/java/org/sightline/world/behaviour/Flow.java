package org.sightline.world.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Player;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The settings of {@code flow}. */
@SettingsRecord
public record Flow(
    @Setting(label = "Target", help = TARGET_HELP, absent = "nearest", refersTo = Player.class)
        @Nullable String target,
    @Setting(label = "Goal", help = GOAL_HELP, unit = "px", absent = "none") @Nullable Point goal)
    implements Chase, FlowSettings {
  public static final Flow DEFAULTS = new Flow(null, null);
}
