package org.sightline.session.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import org.sightline.MapArbitraries;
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

  /** Maps of just this size, with walls, ground and a little costly ground. */
  static Arbitrary<Tiles> maps(int width, int height) {
    return Combinators.combine(MapArbitraries.places(), MapArbitraries.evenly(0, 2))
        .as(Map::entry)
        .list()
        .ofMaxSize(width * height)
        .withSizeDistribution(RandomDistribution.uniform())
        .map(
            painted -> {
              Tiles blank = Tiles.filled(width, height, Tiles.GROUND);
              Tiles.Editor tiles = blank.edit();
              for (Map.Entry<MapArbitraries.Place, Integer> tile : painted) {
                Cell cell = tile.getKey().cellOn(blank);
                tiles.set(cell.x(), cell.y(), tile.getValue());
              }
              return tiles.done();
            });
  }
}
