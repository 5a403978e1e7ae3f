package org.sightline.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The agent that tanks chase. A player walks its route and then stands still. */
@SettingsRecord
public record Player(
    @Setting(
            label = "Name",
            help = "What tanks and the narration call this player.",
            required = true)
        String id,
    @Setting(
            label = "Start",
            help = "Where its centre is at frame 0.",
            unit = "px",
            required = true)
        Point at,
    @Setting(
            label = "Radius",
            help = "The size of its round body.",
            unit = "px",
            min = 1,
            max = 512)
        double radius,
    @Setting(
            label = "Speed",
            help = "The farthest it moves in one frame.",
            unit = "px/frame",
            min = 0,
            max = 512)
        double speed,
    @Setting(
            label = "Exit",
            help = "A path that it must reach uncaught, which makes the run a game to win or lose.",
            absent = "none",
            refersTo = PaintedPath.class)
        @Nullable String exit,
    @Setting(label = "Route", help = "The walks and waits that it makes, in order.")
        List<Leg> route)
    implements Agent, PlayerSettings {
  public static final Player DEFAULTS = new Player("", new Point(0, 0), 12, 3, null, List.of());

  public Player {
    route = List.copyOf(route);
  }

  public static Player of(String id, Point at) {
    return new Player(id, at, DEFAULTS.radius, DEFAULTS.speed, null, List.of());
  }
}
