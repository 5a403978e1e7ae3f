package org.sightline.scene.art;

import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.scene.Sketch;
import org.sightline.world.Door;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/** Wooden doors, and the chequered floor and sign of an exit. */
public final class DoorArt {
  /** Planks, hinges and chequers need a cell of this size on the screen. */
  private static final double SMALLEST_DETAILED_CELL = 12;

  private DoorArt() {}

  /** Draws one cell of a door. An open door's leaves are folded back against its posts. */
  public static void door(Sketch sketch, Door door, Cell cell) {
    Scenario scenario = sketch.scenario();
    boolean acrossRow = barsARow(scenario.tiles(), door, cell);
    Axes axes = Axes.of(scenario.centreOf(cell), acrossRow ? 90 : 0, scenario.tileSize() / 2.0);
    Drawing drawing = new Drawing();
    if (door.open()) {
      drawing.area(ArtRoles.THRESHOLD, axes.block(-1, 1, -1, 1));
      for (int end : new int[] {-1, 1}) {
        if (!door.tiles().contains(scenario.cellAt(axes.point(2 * end, 0)))) {
          drawing.area(ArtRoles.PLANK, axes.block(end, 0.74 * end, -0.96, 0.96));
        }
      }
    } else {
      drawing.area(ArtRoles.PLANK, axes.block(-1, 1, -0.96, 0.96));
      if (sketch.cellPixels() >= SMALLEST_DETAILED_CELL) {
        for (double joint : new double[] {-0.5, 0, 0.5}) {
          drawing.area(ArtRoles.GRAIN, axes.block(joint - 0.035, joint + 0.035, -0.94, 0.94));
        }
        drawing.area(ArtRoles.IRON, axes.block(-1, 1, -0.64, -0.46));
        drawing.area(ArtRoles.IRON, axes.block(-1, 1, 0.46, 0.64));
        drawing.disc(ArtRoles.BRASS, axes.centre(), 0.2 * axes.unit());
      }
    }
    drawing.addTo(sketch);
  }

  /** Whether the door runs north and south, as its other cells or the walls beside it say. */
  private static boolean barsARow(Tiles tiles, Door door, Cell cell) {
    return isPost(tiles, door, cell.x(), cell.y() - 1)
        && isPost(tiles, door, cell.x(), cell.y() + 1);
  }

  private static boolean isPost(Tiles tiles, Door door, int x, int y) {
    return tiles.isWall(x, y) || door.tiles().contains(new Cell(x, y));
  }

  public static void exit(Sketch sketch, Box tile) {
    Drawing drawing = new Drawing();
    Axes axes = Axes.upright(tile.centre(), tile.width() / 2);
    if (sketch.cellPixels() < SMALLEST_DETAILED_CELL) {
      drawing.area(ArtRoles.EXIT_CHECK, tile.corners());
    } else {
      drawing.area(ArtRoles.EXIT_PALE, tile.corners());
      for (int square = 0; square < 8; square++) {
        int row = square / 2;
        double top = -1 + 0.5 * row;
        double left = -1 + square % 2 + 0.5 * (row % 2);
        drawing.area(ArtRoles.EXIT_CHECK, axes.block(left, left + 0.5, top, top + 0.5));
      }
      double type = 0.34 * tile.width();
      if (sketch.canWrite(type)) {
        drawing.area(ArtRoles.EXIT_SIGN, axes.block(-1, 1, -0.5, 0.5));
        drawing.word(ArtRoles.EXIT_WORD, tile.centre(), "EXIT", type);
      }
    }
    drawing.addTo(sketch);
  }
}
