package org.sightline.bench;

import java.util.function.BiConsumer;
import org.sightline.api.Cell;
import org.sightline.world.Tiles;

/** Moving AI's rules, for building the peers' graphs: eight moves, and no cutting of corners. */
final class Octile {
  static final double DIAGONAL = Math.sqrt(2);

  private Octile() {}

  static void forEachMove(Tiles tiles, BiConsumer<Cell, Cell> action) {
    for (int y = 0; y < tiles.height(); y++) {
      for (int x = 0; x < tiles.width(); x++) {
        if (!tiles.isWall(x, y)) {
          movesFrom(tiles, new Cell(x, y), action);
        }
      }
    }
  }

  private static void movesFrom(Tiles tiles, Cell from, BiConsumer<Cell, Cell> action) {
    for (int y = from.y() - 1; y <= from.y() + 1; y++) {
      for (int x = from.x() - 1; x <= from.x() + 1; x++) {
        boolean blocked =
            tiles.isWall(x, y) || tiles.isWall(from.x(), y) || tiles.isWall(x, from.y());
        if (!blocked && (x != from.x() || y != from.y())) {
          action.accept(from, new Cell(x, y));
        }
      }
    }
  }

  static double distance(int dx, int dy, double diagonal) {
    int across = Math.abs(dx);
    int down = Math.abs(dy);
    return Math.max(across, down) + (diagonal - 1) * Math.min(across, down);
  }
}
