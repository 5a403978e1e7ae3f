package org.sightline.scene.overlay;

import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.art.Runs;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tiles;

/** A user's picture in place of the ground, with the walls that Sightline sees tinted on it. */
public final class PictureOverlay {
  /** Walls are outlined only while no more cells than this are in view. */
  private static final int MOST_OUTLINED_CELLS = 6000;

  private PictureOverlay() {}

  /** Lists a picture in the legend, and returns whether the picture is switched on. */
  public static boolean offer(Sketch sketch) {
    sketch.offer(Roles.PICTURE);
    return sketch.shows(Roles.PICTURE);
  }

  /** Draws a picture, and over it the tiles and shapes of a scenario. */
  public static void sketch(Sketch sketch, Scenario scenario, Mark.Image picture) {
    if (scenario.hasTiles()) {
      sketch.image(new Mark.OnGround(picture));
      tint(sketch, scenario.tiles());
      trim(sketch, picture.covers(), scenario.bounds());
      outline(sketch, scenario.tiles(), scenario.tileSize());
    } else {
      sketch.box(Roles.GROUND, sketch.viewport().visible());
      sketch.image(picture);
      sketch.box(Roles.PICTURE, picture.covers());
    }
    for (Shape shape : scenario.shapes()) {
      sketch.area(Roles.SHAPE_OVER_PICTURE, shape.points());
    }
  }

  private static void tint(Sketch sketch, Tiles tiles) {
    Role costly =
        sketch.shows(Roles.COSTLY_OVER_PICTURE) ? Roles.COSTLY_OVER_PICTURE : Roles.PICTURE;
    sketch.field(
        (x, y) ->
            switch (tiles.cost(x, y)) {
              case Tiles.WALL -> Roles.WALL_OVER_PICTURE;
              case Tiles.GROUND -> Roles.PICTURE;
              default -> costly;
            });
    if (tiles.hasCostlyGround()) {
      sketch.offer(Roles.COSTLY_OVER_PICTURE);
    }
  }

  /** Hides the parts of a picture that lie outside a map that has been made smaller. */
  private static void trim(Sketch sketch, Box picture, Box map) {
    Box all = picture.joined(map);
    if (!all.equals(map)) {
      Box outer = all.grown(sketch.px(1));
      sketch.box(Roles.BACKDROP, new Box(outer.left(), outer.top(), outer.right(), map.top()));
      sketch.box(
          Roles.BACKDROP, new Box(outer.left(), map.bottom(), outer.right(), outer.bottom()));
      sketch.box(Roles.BACKDROP, new Box(outer.left(), outer.top(), map.left(), outer.bottom()));
      sketch.box(Roles.BACKDROP, new Box(map.right(), outer.top(), outer.right(), outer.bottom()));
    }
  }

  private static void outline(Sketch sketch, Tiles tiles, double size) {
    Viewport.Span span = sketch.visibleCells();
    if (span.cells() > MOST_OUTLINED_CELLS) {
      return;
    }
    Runs runs = new Runs(span);
    runs.inRows(
        (x, y) -> y > 0 && tiles.isWall(x, y) != tiles.isWall(x, y - 1),
        (y, from, to) ->
            sketch.line(
                Roles.WALL_OUTLINE,
                new Point(from * size, y * size),
                new Point(to * size, y * size)));
    runs.inColumns(
        (x, y) -> x > 0 && tiles.isWall(x, y) != tiles.isWall(x - 1, y),
        (x, from, to) ->
            sketch.line(
                Roles.WALL_OUTLINE,
                new Point(x * size, from * size),
                new Point(x * size, to * size)));
  }
}
