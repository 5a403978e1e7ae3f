package org.sightline.scene.overlay;

import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.art.GroundArt;
import org.sightline.scene.art.ShapeArt;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.picture.Underlay;
import org.sightline.world.terrain.MeshOutside;

/** The map itself: ground, walls, shapes and, close up, grid lines and the numbers of rows. */
public final class MapOverlay {
  private static final double GRID_LINES_FROM = 9;
  private static final double NUMBERS_FROM = 18;
  private static final int MOST_POLYGONS = 10_000;

  private MapOverlay() {}

  /**
   * Draws the ground and its rulers. Cells are not marked out if the watched tank plans off the
   * grid.
   */
  public static void sketch(Sketch sketch, Moment moment) {
    boolean offGrid =
        moment
            .tank()
            .filter(
                tank -> tank.behaviour() instanceof Pathfind options && options.over() != Over.GRID)
            .isPresent();
    ground(sketch, sketch.scenario(), !offGrid);
    Rulers.sketch(sketch, moment);
  }

  /** Draws the tiles and shapes of a scenario that is the same size as the sketch's. */
  public static void ground(Sketch sketch, Scenario scenario, boolean withGridLines) {
    Underlay picture = scenario.picture();
    if (picture != null && PictureOverlay.offer(sketch)) {
      PictureOverlay.sketch(
          sketch, scenario, new Mark.Image(picture.covers(scenario.tileSize()), picture.image()));
      mesh(sketch, scenario);
      return;
    }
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
    mesh(sketch, scenario);
    shapes(sketch, scenario);
  }

  private static void mesh(Sketch sketch, Scenario scenario) {
    MeshOutside.of(scenario).outlines().forEach(outline -> sketch.area(Roles.OFF_MESH, outline));
    if (!scenario.plansOffGrid()) {
      scenario.mesh().stream()
          .filter(polygon -> polygon.stream().anyMatch(sketch.viewport().visible()::contains))
          .limit(MOST_POLYGONS)
          .forEach(polygon -> sketch.area(Roles.OWN_MESH, polygon));
    }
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
}
