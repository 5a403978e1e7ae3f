package org.sightline.scene;

import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.world.Shape;
import org.sightline.world.Tiles;

/**
 * Finds how much of a wall a label would hide. A wall is a shape, or the longer of the row and the
 * column of wall tiles in which a tile lies.
 */
final class WallCover {
  /** How much of any one wall's length is hidden. */
  enum Share {
    NONE,
    PART,
    MOST
  }

  private static final double MOST = 0.7;

  /**
   * Where a cell has fewer screen pixels than this, walls are a texture, and labels ignore them.
   */
  private static final double SMALLEST_CELL = 4;

  private final Tiles tiles;
  private final int side;
  private final boolean heedsTiles;
  private final List<Box> shapes;

  WallCover(Sketch sketch) {
    tiles = sketch.scenario().tiles();
    side = sketch.scenario().tileSize();
    heedsTiles = sketch.hasGround() && sketch.cellPixels() >= SMALLEST_CELL;
    List<Shape> drawn = sketch.hasGround() ? sketch.scenario().shapes() : List.of();
    shapes = drawn.stream().map(shape -> Box.enclosing(shape.points())).toList();
  }

  Share under(Box plate) {
    Share share = Share.NONE;
    for (Box shape : shapes) {
      if (plate.meets(shape) && hidesMost(plate, shape)) {
        return Share.MOST;
      }
    }
    if (!heedsTiles) {
      return share;
    }
    // A wall that is twice as long as the plate cannot be hidden, so it is followed no farther.
    int far = (int) (2 * plate.width() / side) + 2;
    for (int y = (int) Math.floor(plate.top() / side); y * side < plate.bottom(); y++) {
      for (int x = (int) Math.floor(plate.left() / side); x * side < plate.right(); x++) {
        if (isWall(x, y)) {
          if (hidesMost(plate, wallAt(x, y, far))) {
            return Share.MOST;
          }
          share = Share.PART;
        }
      }
    }
    return share;
  }

  private static boolean hidesMost(Box plate, Box wall) {
    double across = Math.min(plate.right(), wall.right()) - Math.max(plate.left(), wall.left());
    double down = Math.min(plate.bottom(), wall.bottom()) - Math.max(plate.top(), wall.top());
    double most = MOST * Math.max(wall.width(), wall.height());
    return across >= most || down >= most;
  }

  private Box wallAt(int x, int y, int far) {
    int left = x - run(x, y, -1, 0, far);
    int right = x + 1 + run(x, y, 1, 0, far);
    int top = y - run(x, y, 0, -1, far);
    int bottom = y + 1 + run(x, y, 0, 1, far);
    return right - left >= bottom - top
        ? new Box(left * side, y * side, right * side, (y + 1) * side)
        : new Box(x * side, top * side, (x + 1) * side, bottom * side);
  }

  /** Counts the wall tiles that follow a tile in one direction, up to {@code far}. */
  private int run(int x, int y, int across, int down, int far) {
    int count = 0;
    while (count < far && isWall(x + (count + 1) * across, y + (count + 1) * down)) {
      count++;
    }
    return count;
  }

  private boolean isWall(int x, int y) {
    return tiles.contains(x, y) && tiles.cost(x, y) == Tiles.WALL;
  }
}
