package org.sightline.session.edit;

import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.world.Tiles;

/** A rectangle of tiles, its last column and row included. */
public record Block(int left, int top, int right, int bottom) implements Stroke {
  public static Block between(Cell a, Cell b) {
    return new Block(
        Math.min(a.x(), b.x()),
        Math.min(a.y(), b.y()),
        Math.max(a.x(), b.x()),
        Math.max(a.y(), b.y()));
  }

  /** Returns a square of tiles round a cell. An even size reaches farther right and down. */
  public static Block brush(Cell centre, int size) {
    int left = centre.x() - (size - 1) / 2;
    int top = centre.y() - (size - 1) / 2;
    return new Block(left, top, left + size - 1, top + size - 1);
  }

  public int width() {
    return right - left + 1;
  }

  public int height() {
    return bottom - top + 1;
  }

  public Box inPixels(double tileSize) {
    return new Box(
        left * tileSize, top * tileSize, (right + 1) * tileSize, (bottom + 1) * tileSize);
  }

  @Override
  public void paint(Tiles map, Tiles.Editor copy, int cost) {
    int lastColumn = Math.min(right, map.width() - 1);
    int lastRow = Math.min(bottom, map.height() - 1);
    for (int y = Math.max(top, 0); y <= lastRow; y++) {
      for (int x = Math.max(left, 0); x <= lastColumn; x++) {
        copy.set(x, y, cost);
      }
    }
  }
}
