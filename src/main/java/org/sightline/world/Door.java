package org.sightline.world;

import java.util.List;
import org.sightline.api.Cell;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** A door: tiles that are ground while the door is open, and wall while it is shut. */
@SettingsRecord
public record Door(
    @Setting(label = "Name", help = "What events and messages call this door.", required = true)
        String id,
    @Setting(
            label = "Tiles",
            help = "The ground tiles that it lies on, at least one.",
            unit = "cells",
            required = true)
        List<Cell> tiles,
    @Setting(label = "Starts open", help = "Whether it is open at frame 0.") boolean open,
    @Setting(
            label = "Toggles",
            help =
                "The frames in which it opens or shuts. It waits to shut until no body is in it.",
            unit = "frames",
            min = 1,
            max = 1_000_000)
        List<Integer> toggles)
    implements Item, DoorSettings {
  public static final Door DEFAULTS = new Door("", List.of(), true, List.of());

  public Door {
    tiles = List.copyOf(tiles);
    toggles = List.copyOf(toggles);
  }

  /** Whether the toggles up to a frame leave the door open. A body may keep it open for longer. */
  public boolean isToBeOpen(int frame) {
    return open == (toggles.stream().filter(toggle -> toggle <= frame).count() % 2 == 0);
  }
}
