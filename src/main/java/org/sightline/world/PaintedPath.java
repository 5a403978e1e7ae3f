package org.sightline.world;

import java.util.List;
import org.sightline.api.Cell;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** Tiles painted in order, for a tank to follow. */
@SettingsRecord
public record PaintedPath(
    @Setting(label = "Name", help = "What tanks and messages call this path.", required = true)
        String id,
    @Setting(
            label = "Tiles",
            help = "Its tiles in order, at least one.",
            unit = "cells",
            required = true)
        List<Cell> tiles,
    @Setting(label = "Loop", help = "Whether the last tile leads on to the first.") boolean loop)
    implements Item, PaintedPathSettings {
  public static final PaintedPath DEFAULTS = new PaintedPath("", List.of(), false);

  public PaintedPath {
    tiles = List.copyOf(tiles);
  }
}
