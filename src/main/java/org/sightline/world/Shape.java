package org.sightline.world;

import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** A polygon obstacle. If its edges cross, everything that they enclose is an obstacle. */
@SettingsRecord
public record Shape(
    @Setting(label = "Name", help = "What messages call this shape.", required = true) String id,
    @Setting(
            label = "Corners",
            help = "Its corners in order, at least three.",
            unit = "px",
            required = true)
        List<Point> points)
    implements Item, ShapeSettings {
  public static final Shape DEFAULTS = new Shape("", List.of());

  public Shape {
    points = List.copyOf(points);
  }
}
