package org.sightline.world.behaviour;

import org.sightline.world.PaintedPath;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The settings of {@code follow-path}. */
@SettingsRecord
public record FollowPath(
    @Setting(
            label = "Path",
            help = "The painted path that it follows.",
            required = true,
            refersTo = PaintedPath.class)
        String path,
    @Setting(label = "Rules", help = RULES_HELP) Rules rules,
    @Setting(
            label = "Sight",
            help = "The length of the probe that sticks out from its front.",
            unit = "px",
            min = 1,
            max = 4096)
        double sight,
    @Setting(
            label = "Segment test",
            help = "How it decides whether the probe touches a tile; only orientation is exact.")
        Intersection intersection,
    @Setting(
            label = "Stop at end",
            help = "Whether it stops at the end of a path that is no loop, and has then arrived.")
        boolean stopAtEnd)
    implements Ruled, Idle, FollowPathSettings {
  public static final FollowPath DEFAULTS =
      new FollowPath("", Rules.REPAIRED, 64, Intersection.ORIENTATION, false);

  public static FollowPath of(String path) {
    return DEFAULTS.withPath(path);
  }

  @Override
  public FollowPath asPlaced() {
    return withStopAtEnd(true);
  }
}
