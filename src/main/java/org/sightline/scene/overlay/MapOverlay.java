package org.sightline.scene.overlay;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.art.GroundArt;
import org.sightline.scene.art.ShapeArt;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Flow;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.MeshOutside;

/** The map itself: ground, walls, shapes and, close up, grid lines and the numbers of rows. */
public final class MapOverlay {
  private static final double GRID_LINES_FROM = 9;
  private static final double NUMBERS_FROM = 18;
  private static final int MOST_POLYGONS = 10_000;

  private MapOverlay() {}

  /** Draws the ground. The rulers count in the unit of the {@code watched} tank's narration. */
  public static void sketch(Sketch sketch, @Nullable Tank watched) {
    Scenario scenario = sketch.scenario();
    boolean offGrid =
        watched != null
            && watched.behaviour() instanceof Pathfind options
            && options.over() != Over.GRID;
    ground(sketch, scenario, !offGrid);
    // Where panes are stacked, their titles take the room.
    if (scenario.hasTiles()
        && sketch.cellPixels() >= NUMBERS_FROM
        && scenario.compared().size() <= 2) {
      rulers(
          sketch,
          watched == null
              || watched.behaviour().andParts().stream()
                  .anyMatch(
                      part ->
                          (part instanceof Pathfind options && options.over() == Over.GRID)
                              || part instanceof Flow
                              || part instanceof FollowPath));
    }
  }

  /** Draws the tiles and shapes of a scenario that is the same size as the sketch's. */
  public static void ground(Sketch sketch, Scenario scenario, boolean withGridLines) {
    if (!scenario.hasTiles()) {
      sketch.box(Roles.GROUND, sketch.viewport().visible());
      shapes(sketch, scenario);
      return;
    }
    Tiles tiles = scenario.tiles();
    Role[] roles = new Role[Tiles.HIGHEST_COST + 1];
    for (int cost = 0; cost < roles.length; cost++) {
      roles[cost] = sketch.shows(roleOf(cost)) ? roleOf(cost) : Roles.GRASS;
    }
    boolean showsCells = sketch.cellPixels() >= GRID_LINES_FROM && withGridLines;
    sketch.field(
        showsCells
            ? (x, y) -> mown(roles[tiles.cost(x, y)], x, y)
            : (x, y) -> roles[tiles.cost(x, y)]);
    GroundArt.sketch(sketch, tiles, showsCells);
    if (tiles.hasCostlyGround()) {
      sketch.offer(roleOf(tiles.highestCost()));
    }
    if (showsCells) {
      gridLines(sketch);
    }
    MeshOutside.of(scenario).outlines().forEach(outline -> sketch.area(Roles.OFF_MESH, outline));
    if (!scenario.plansOffGrid()) {
      scenario.mesh().stream()
          .filter(polygon -> polygon.stream().anyMatch(sketch.viewport().visible()::contains))
          .limit(MOST_POLYGONS)
          .forEach(polygon -> sketch.area(Roles.OWN_MESH, polygon));
    }
    shapes(sketch, scenario);
  }

  private static void shapes(Sketch sketch, Scenario scenario) {
    ShapeArt art = new ShapeArt(sketch, scenario.shapes());
    art.shadows();
    for (Shape shape : scenario.shapes()) {
      sketch.area(Roles.SHAPE, shape.points());
    }
    art.tops();
  }

  private static Role mown(Role role, int x, int y) {
    return role == Roles.GRASS && (x + y) % 2 == 1 ? Roles.MOWN_GRASS : role;
  }

  private static Role roleOf(int cost) {
    return switch (cost) {
      case Tiles.WALL -> Roles.WALL;
      case Tiles.GROUND -> Roles.GRASS;
      case 2, 3 -> Roles.COSTLY;
      case 4, 5, 6 -> Roles.COSTLIER;
      default -> Roles.HIGHEST_COST;
    };
  }

  private static void gridLines(Sketch sketch) {
    Viewport.Span span = sketch.visibleCells();
    double size = sketch.scenario().tileSize();
    for (int x = span.left(); x <= span.right(); x++) {
      sketch.line(
          Roles.CELL_BORDER,
          new Point(x * size, span.top() * size),
          new Point(x * size, span.bottom() * size));
    }
    for (int y = span.top(); y <= span.bottom(); y++) {
      sketch.line(
          Roles.CELL_BORDER,
          new Point(span.left() * size, y * size),
          new Point(span.right() * size, y * size));
    }
  }

  /** Writes each cell's cost in its corner, which leaves the middle to a search's numbers. */
  public static void groundCosts(Sketch sketch) {
    if (sketch.cellPixels() < NUMBERS_FROM) {
      return;
    }
    Scenario scenario = sketch.scenario();
    double size =
        Math.min(scenario.tileSize() * 0.42, Math.max(sketch.px(9), scenario.tileSize() * 0.18));
    sketch.forEachVisibleCell(
        cell -> {
          int cost = scenario.tiles().cost(cell.x(), cell.y());
          if (cost > Tiles.GROUND) {
            Box box = scenario.boxOf(cell);
            sketch.text(
                Roles.GROUND_COST,
                new Point(box.right() - size * 0.85, box.bottom() - size * 0.65),
                "×" + cost,
                size,
                false);
          }
        });
  }

  /**
   * The narration names cells by column and row, and points in pixels, so the margins number one or
   * the other.
   */
  private static void rulers(Sketch sketch, boolean inCells) {
    Viewport.Span span = sketch.visibleCells();
    int size = sketch.scenario().tileSize();
    int unit = inCells ? 1 : size;
    double middle = inCells ? 0.5 : 0;
    int every =
        (int)
            Math.ceil(
                sketch.px(
                        7 * Integer.toString((span.right() - 1) * unit).length()
                            + (inCells ? 4 : 14))
                    / size);
    // Zoomed in, the margins are off the screen, so the numbers keep to its edge.
    Box visible = sketch.viewport().visible();
    double halfWidth =
        sketch.px(Math.max(12, 4 * Integer.toString((span.bottom() - 1) * unit).length() + 2));
    double top = Math.max(sketch.px(-9), visible.top() + sketch.px(9));
    double left = Math.max(-halfWidth, visible.left() + halfWidth);
    sketch.text(
        top > 0 || left > 0 ? Roles.NAME : Roles.RULER,
        new Point(left, top),
        inCells ? "cell" : "px",
        sketch.px(10),
        false);
    for (int x = span.left(); x < span.right(); x++) {
      if (x % every == 0
          && (x + middle) * size < visible.right() - halfWidth
          && (x + middle) * size > left + halfWidth + sketch.px(8)) {
        sketch.text(
            top > 0 ? Roles.NAME : Roles.RULER,
            new Point((x + middle) * size, top),
            "" + x * unit,
            sketch.px(11),
            false);
      }
    }
    for (int y = span.top(); y < span.bottom(); y++) {
      if ((y + middle) * size > top + sketch.px(13)) {
        sketch.text(
            left > 0 ? Roles.NAME : Roles.RULER,
            new Point(left, (y + middle) * size),
            "" + y * unit,
            sketch.px(11),
            false);
      }
    }
  }
}
