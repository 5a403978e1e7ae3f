package org.sightline.world.decision;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The settings of {@code my-code}. No scenario can name the code itself. */
@SettingsRecord
public record MyCode(
    @Setting(label = "Target", help = TARGET_HELP, absent = "nearest", refersTo = Player.class)
        @Nullable String target,
    @Setting(label = "Goal", help = GOAL_HELP, unit = "px", absent = "none") @Nullable Point goal,
    @Setting(
            label = "Path",
            help = "The painted path that the code can ask for; with none named, the first.",
            absent = "first",
            refersTo = PaintedPath.class)
        @Nullable String path)
    implements Chase, MyCodeSettings {
  public static final MyCode DEFAULTS = new MyCode(null, null, null);
}
