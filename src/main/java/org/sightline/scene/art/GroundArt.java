package org.sightline.scene.art;

import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.world.Tiles;

/** Grass, and the mud of costly ground, with the walls that stand on them. */
public final class GroundArt {
  /** With smaller cells than this on the screen, or more of them, the map is flat colour. */
  private static final double SMALLEST_CELL = 7;

  private static final int MOST_CELLS = 2400;

  /** Plants and single stones need cells of this size on the screen, and no more than this many. */
  private static final double SMALLEST_DETAILED_CELL = 16;

  private static final int MOST_DETAILED_CELLS = 1200;

  private final Drawing drawing = new Drawing();
  private final Tiles tiles;
  private final double size;
  private final boolean showsMud;

  private GroundArt(Sketch sketch, Tiles tiles) {
    this.tiles = tiles;
    size = sketch.scenario().tileSize();
    showsMud = sketch.shows(Roles.COSTLY) && tiles.hasCostlyGround();
  }

  /** Dresses the cells in view. {@code showsCells} says whether single cells must be told apart. */
  public static void sketch(Sketch sketch, Tiles tiles, boolean showsCells) {
    if (!isDrawnIn(sketch)) {
      return;
    }
    Viewport.Span span = sketch.visibleCells();
    boolean detailed =
        sketch.cellPixels() >= SMALLEST_DETAILED_CELL && span.cells() <= MOST_DETAILED_CELLS;
    double pixel = 1 / sketch.viewport().scale();
    GroundArt art = new GroundArt(sketch, tiles);
    art.verge(sketch.scenario().bounds(), pixel);
    if (art.showsMud) {
      art.banks(new Runs(span), showsCells ? pixel : 0);
    }
    if (detailed) {
      sketch.forEachVisibleCell(cell -> art.plant(cell.x(), cell.y()));
    }
    new WallArt(art.drawing, tiles, art.size, pixel).draw(span, detailed);
    art.drawing.layOnGround(sketch);
  }

  /** Whether the view is close enough for anything to be drawn on the ground. */
  static boolean isDrawnIn(Sketch sketch) {
    return sketch.scenario().hasTiles()
        && sketch.cellPixels() >= SMALLEST_CELL
        && sketch.visibleCells().cells() <= MOST_CELLS;
  }

  /** Returns a number from 0 to 1023 that depends only on the cell, so that the art holds still. */
  static int lotOf(int x, int y) {
    int mixed = x * 0x2F0B4C47 + y * 0x632BE5AB + 0x1B873593;
    mixed = (mixed ^ (mixed >>> 15)) * 0x2C1B3C6D;
    return ((mixed ^ (mixed >>> 13)) * 0x297A2D39) >>> 22;
  }

  private boolean isMud(int x, int y) {
    return showsMud && tiles.cost(x, y) > Tiles.GROUND;
  }

  /** Makes the map a slab of turf, with earth under its south edge. */
  private void verge(Box map, double pixel) {
    Box outer = map.grown(2 * pixel);
    drawing.box(
        ArtRoles.EARTH, outer.left(), map.bottom(), outer.right(), map.bottom() + 6 * pixel);
    drawing.box(ArtRoles.VERGE, outer.left(), outer.top(), outer.right(), map.top());
    drawing.box(ArtRoles.VERGE, outer.left(), map.bottom(), outer.right(), outer.bottom());
    drawing.box(ArtRoles.VERGE, outer.left(), outer.top(), map.left(), outer.bottom());
    drawing.box(ArtRoles.VERGE, map.right(), outer.top(), outer.right(), outer.bottom());
  }

  /** Mud lies lower than grass, so its north and west banks are in shade. */
  private void banks(Runs runs, double seam) {
    runs.inRows(
        (x, y) -> isMud(x, y) && !isMud(x, y - 1),
        (y, from, to) ->
            drawing.box(ArtRoles.BANK, from * size, y * size, to * size, (y + 0.09) * size));
    runs.inColumns(
        (x, y) -> isMud(x, y) && !isMud(x - 1, y),
        (x, from, to) ->
            drawing.box(ArtRoles.BANK, x * size, from * size, (x + 0.05) * size, to * size));
    if (seam > 0) {
      runs.inRows(
          (x, y) -> isMud(x, y) && isMud(x, y - 1),
          (y, from, to) ->
              drawing.box(ArtRoles.SEAM, from * size, y * size, to * size, y * size + seam));
      runs.inColumns(
          (x, y) -> isMud(x, y) && isMud(x - 1, y),
          (x, from, to) ->
              drawing.box(ArtRoles.SEAM, x * size, from * size, x * size + seam, to * size));
    }
  }

  private void plant(int x, int y) {
    int lot = lotOf(x, y);
    int kind = lot % 16;
    if (tiles.isWall(x, y) || kind >= (isMud(x, y) ? 11 : 3)) {
      return;
    }
    Axes spot =
        Axes.upright(
            new Point(
                (x + 0.28 + lot / 16 % 8 * 0.06) * size, (y + 0.34 + lot / 128 % 8 * 0.055) * size),
            size);
    if (!isMud(x, y)) {
      if (kind == 0 && lot / 16 % 3 == 0) {
        drawing.plant(x, y, new Mark.Disc(ArtRoles.PETAL, spot.centre(), 0.065 * size));
        drawing.plant(x, y, new Mark.Disc(ArtRoles.POLLEN, spot.centre(), 0.025 * size));
      } else {
        drawing.plant(x, y, new Mark.Area(ArtRoles.TUFT, blades(spot, 0.19)));
      }
    } else if (kind < 7) {
      drawing.plant(x, y, new Mark.Area(ArtRoles.PUDDLE, spot.oval(0, -0.06, 0.22, 0.1)));
      drawing.plant(x, y, new Mark.Area(ArtRoles.GLINT, spot.block(-0.1, 0.04, -0.09, -0.06)));
    } else {
      drawing.plant(x, y, new Mark.Area(ArtRoles.REED, blades(spot, 0.27)));
    }
  }

  private static List<Point> blades(Axes root, double height) {
    return root.polygon(
        -0.06,
        0,
        -0.11,
        -0.7 * height,
        -0.025,
        -0.25 * height,
        0,
        -height,
        0.03,
        -0.25 * height,
        0.11,
        -0.75 * height,
        0.06,
        0);
  }
}
