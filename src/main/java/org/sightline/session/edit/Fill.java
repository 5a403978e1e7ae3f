package org.sightline.session.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.sightline.api.Cell;
import org.sightline.world.Cancellation;
import org.sightline.world.Tiles;

/** Every tile that is like the seed and joined to it by rows and columns. */
public record Fill(Cell seed) implements Stroke {
  @Override
  public void paint(Tiles map, Tiles.Editor copy, int cost) {
    int old = map.cost(seed.x(), seed.y());
    if (!map.contains(seed.x(), seed.y()) || old == cost) {
      return;
    }
    // Whole runs of a row at a time, and first in first out, keep the queue short.
    Deque<Cell> runs = new ArrayDeque<>(List.of(seed));
    while (!runs.isEmpty()) {
      Cancellation.check();
      Cell start = runs.remove();
      int y = start.y();
      if (copy.cost(start.x(), y) != old) {
        continue;
      }
      int left = start.x();
      int right = start.x();
      while (left > 0 && copy.cost(left - 1, y) == old) {
        left--;
      }
      while (right + 1 < map.width() && copy.cost(right + 1, y) == old) {
        right++;
      }
      new Block(left, y, right, y).paint(map, copy, cost);
      for (int next = y - 1; next <= y + 1; next += 2) {
        for (int x = left; x <= right && map.contains(x, next); x++) {
          if (copy.cost(x, next) == old && (x == left || copy.cost(x - 1, next) != old)) {
            runs.add(new Cell(x, next));
          }
        }
      }
    }
  }
}
