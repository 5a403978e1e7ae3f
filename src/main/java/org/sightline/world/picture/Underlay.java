package org.sightline.world.picture;

import org.sightline.geometry.Box;
import org.sightline.world.recording.Backdrop;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** A picture behind a map, such as a Tiled map's own tiles. It has no effect on a run. */
@SettingsRecord
public record Underlay(
    @Setting(
            label = "Left",
            help = "The column at which the picture begins.",
            unit = "tiles",
            min = -100_000,
            max = 100_000)
        double left,
    @Setting(
            label = "Top",
            help = "The row at which the picture begins.",
            unit = "tiles",
            min = -100_000,
            max = 100_000)
        double top,
    @Setting(
            label = "Columns",
            help = "How many columns the picture covers.",
            unit = "tiles",
            min = 0,
            max = 100_000,
            required = true)
        double columns,
    @Setting(
            label = "Rows",
            help = "How many rows the picture covers.",
            unit = "tiles",
            min = 0,
            max = 100_000,
            required = true)
        double rows,
    @Setting(label = "Image", help = "The picture itself.", required = true) Backdrop image)
    implements UnderlaySettings {
  public static final Underlay DEFAULTS = new Underlay(0, 0, 1, 1, Backdrop.DEFAULTS);

  /** Returns where the picture lies, in the map's pixels. */
  public Box covers(int tileSize) {
    return new Box(
        left * tileSize, top * tileSize, (left + columns) * tileSize, (top + rows) * tileSize);
  }

  public Underlay moved(int east, int south) {
    return withLeft(left + east).withTop(top + south);
  }
}
