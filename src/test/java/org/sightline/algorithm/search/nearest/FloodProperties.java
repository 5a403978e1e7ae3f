package org.sightline.algorithm.search.nearest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.api.Cell;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.CellGrid;

class FloodProperties {
  private final Flood flood = new Flood();

  /** JGraphT says which cells have a route, and what each route costs. */
  @Property(seed = "32", tries = 40)
  void theWayIsTheCheapestToTheNearestCellInReach(@ForAll long seed, @ForAll boolean diagonals) {
    Random random = new Random(seed);
    Scenario map = Maps.withBlock(Maps.noise(random, 8, 6, 0.3), 4, 1, 1, 5);
    int moves = diagonals ? 8 : 4;
    Cell start = Maps.openCell(random, map);
    Cell goal = map.cellAt(Maps.anywhere(random, map));
    Map<Cell, Double> costs = new HashMap<>();
    for (int cell = 0; cell < 48; cell++) {
      Cell other = new Cell(cell % 8, cell / 8);
      costs.put(other, Oracles.cheapest(map.tiles(), start, other, moves));
    }
    costs.values().removeIf(cost -> cost.isInfinite());
    ToIntFunction<Cell> squared =
        cell ->
            (cell.x() - goal.x()) * (cell.x() - goal.x())
                + (cell.y() - goal.y()) * (cell.y() - goal.y());
    Cell best =
        Collections.min(costs.keySet(), Comparator.comparingInt(squared).thenComparing(costs::get));

    SearchResult way =
        flood.onGrid(new CellGrid(map), start, map.centreOf(goal), moves, Recorder.OFF);

    assertThat(way.expanded()).isEqualTo(costs.size());
    assertThat(way.path().get(0)).isEqualTo(start);
    assertThat(squared.applyAsInt(way.path().get(way.path().size() - 1)))
        .isEqualTo(squared.applyAsInt(best));
    assertThat(way.cost()).isCloseTo(costs.get(best), within(1e-9));
  }
}
