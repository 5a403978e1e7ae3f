package org.sightline.algorithm.search.hierarchy;

import org.sightline.api.Cell;
import org.sightline.world.Direction;

/** The rectangle of cells that one cluster covers. */
public record Area(int left, int top, int width, int height) {
  public boolean contains(int x, int y) {
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  public Cell first() {
    return new Cell(left, top);
  }

  public Cell last() {
    return new Cell(left + width - 1, top + height - 1);
  }

  int size() {
    return width * height;
  }

  /** Returns a cell's number within the area, counted row by row from 0. */
  int spot(int x, int y) {
    return (y - top) * width + x - left;
  }

  /** Returns a bit for each move from a cell that stays in the area. */
  int movesWithin(int x, int y) {
    int moves = 0xFF;
    boolean onBorder = !contains(x - 1, y - 1) || !contains(x + 1, y + 1);
    for (int move = 0; onBorder && move < 8; move++) {
      if (!contains(x + Direction.of(move).dx, y + Direction.of(move).dy)) {
        moves &= ~(1 << move);
      }
    }
    return moves;
  }

  @Override
  public String toString() {
    return "the cluster from " + first() + " to " + last();
  }
}
