package org.sightline.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.sightline.api.Cell;
import org.sightline.world.Tiles;

/** A plain cell-by-cell flood, for checking the edits against. */
final class Patches {
  private Patches() {}

  static Set<Cell> cells(Tiles tiles, int cost) {
    Set<Cell> cells = new LinkedHashSet<>();
    for (int y = 0; y < tiles.height(); y++) {
      for (int x = 0; x < tiles.width(); x++) {
        if (tiles.cost(x, y) == cost) {
          cells.add(new Cell(x, y));
        }
      }
    }
    return cells;
  }

  /** Those of the cells that can be reached from the first by rows and columns. */
  static Set<Cell> joinedTo(Cell first, Set<Cell> cells) {
    Set<Cell> reached = new HashSet<>();
    Deque<Cell> waiting = new ArrayDeque<>(List.of(first));
    while (!waiting.isEmpty()) {
      Cell cell = waiting.pop();
      if (cells.contains(cell) && reached.add(cell)) {
        waiting.push(new Cell(cell.x() + 1, cell.y()));
        waiting.push(new Cell(cell.x() - 1, cell.y()));
        waiting.push(new Cell(cell.x(), cell.y() + 1));
        waiting.push(new Cell(cell.x(), cell.y() - 1));
      }
    }
    return reached;
  }

  static Tiles random(int width, int height, long seed) {
    Random random = new Random(seed);
    Tiles.Editor tiles = Tiles.filled(width, height, Tiles.GROUND).edit();
    for (int i = 0; i < width * height / 2; i++) {
      tiles.set(random.nextInt(width), random.nextInt(height), random.nextInt(3));
    }
    return tiles.done();
  }
}
