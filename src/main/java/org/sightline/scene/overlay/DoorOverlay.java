package org.sightline.scene.overlay;

import java.util.List;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.art.DoorArt;
import org.sightline.simulation.Moment;
import org.sightline.world.Door;
import org.sightline.world.Scenario;

/** The doors: a barred block when shut, and a frame when open. */
public final class DoorOverlay {
  private static final int MOST_NAMES = 12;

  private DoorOverlay() {}

  public static void sketch(Sketch sketch, Moment moment) {
    Scenario scenario = sketch.scenario();
    List<Door> doors = moment.terrain().asItStands().doors();
    for (Door door : doors) {
      for (Cell cell : door.tiles()) {
        Box tile = scenario.boxOf(cell);
        if (tile.meets(sketch.viewport().visible())) {
          sketch.box(door.open() ? Roles.OPEN_DOOR : Roles.SHUT_DOOR, tile.grown(-sketch.px(1)));
          DoorArt.door(sketch, door, cell);
          if (!door.open() && sketch.cellPixels() >= 10) {
            List<Point> corners = tile.grown(-sketch.px(2)).corners();
            sketch.line(Roles.DOOR_BAR, corners.get(0), corners.get(2));
            sketch.line(Roles.DOOR_BAR, corners.get(1), corners.get(3));
          }
        }
      }
      if (doors.size() <= MOST_NAMES && !scenario.compare() && sketch.cellPixels() >= 10) {
        sketch.label(
            Roles.MINOR_NAME,
            scenario.centreOf(door.tiles().get(0)),
            scenario.tileSize() / 2.0,
            door.id() + (waitsToShut(door, moment) ? ": waits to shut" : ""));
      }
    }
  }

  /** Whether a door is open only because a body stands in it. */
  private static boolean waitsToShut(Door door, Moment moment) {
    return door.open()
        && !((Door) moment.scenario().item(door.id()).orElseThrow()).isToBeOpen(moment.frame());
  }
}
