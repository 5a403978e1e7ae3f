package org.sightline.scene.overlay;

import java.util.List;
import java.util.function.Predicate;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.world.Door;
import org.sightline.world.Scenario;

/** The doors: a barred block when shut, and a frame when open. */
public final class DoorOverlay {
  private static final int MOST_NAMES = 12;

  private DoorOverlay() {}

  /** Takes them as they stand in a frame. */
  public static void sketch(Sketch sketch, List<Door> doors, Predicate<Door> waitsToShut) {
    Scenario scenario = sketch.scenario();
    for (Door door : doors) {
      for (Cell cell : door.tiles()) {
        Box tile = scenario.boxOf(cell);
        if (tile.meets(sketch.viewport().visible())) {
          sketch.box(door.open() ? Role.OPEN_DOOR : Role.SHUT_DOOR, tile.grown(-sketch.px(1)));
          if (!door.open() && sketch.cellPixels() >= 10) {
            List<Point> corners = tile.grown(-sketch.px(2)).corners();
            sketch.line(Role.DOOR_BAR, corners.get(0), corners.get(2));
            sketch.line(Role.DOOR_BAR, corners.get(1), corners.get(3));
          }
        }
      }
      if (doors.size() <= MOST_NAMES && !scenario.compare() && sketch.cellPixels() >= 10) {
        sketch.label(
            Role.MINOR_NAME,
            scenario.centreOf(door.tiles().get(0)),
            scenario.tileSize() / 2.0,
            door.id() + (waitsToShut.test(door) ? ": waits to shut" : ""));
      }
    }
  }
}
