package org.sightline.world.terrain;

import java.util.List;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/** How costly the ground is along a plan or under a run. */
public final class GroundCosts {
  /** A line through a cell's very corner does not cross it. */
  private static final double GRAZE = 1e-6;

  private GroundCosts() {}

  /** Returns, for each cell of a plan, the highest cost of ground up to and including that cell. */
  public static int[] highestSoFar(Scenario scenario, List<Cell> cells) {
    int[] highest = new int[cells.size()];
    for (int i = 0; i < highest.length; i++) {
      Cell cell = cells.get(i);
      highest[i] = Math.max(i == 0 ? 0 : highest[i - 1], scenario.tiles().cost(cell.x(), cell.y()));
    }
    return highest;
  }

  public static int highestUnder(Scenario scenario, Segment way) {
    int[] highest = {Tiles.GROUND};
    CellsAlong.first(
        way,
        0,
        scenario.tileSize(),
        (x, y) -> {
          int cost = scenario.tiles().cost(x, y);
          if (cost > highest[0] && scenario.boxOf(new Cell(x, y)).grown(-GRAZE).meets(way)) {
            highest[0] = cost;
          }
          return highest[0] == Tiles.HIGHEST_COST;
        });
    return highest[0];
  }

  /** Returns a run's length in pixels, with each part multiplied by the cost of its ground. */
  public static double along(Scenario scenario, Segment way) {
    double[] cost = {way.length()};
    CellsAlong.first(
        way,
        0,
        scenario.tileSize(),
        (x, y) -> {
          int extra = scenario.tiles().cost(x, y) - Tiles.GROUND;
          Box tile = scenario.boxOf(new Cell(x, y)).grown(-GRAZE);
          if (extra > 0 && tile.meets(way)) {
            cost[0] +=
                extra * tile.entry(way).distanceTo(tile.entry(new Segment(way.to(), way.from())));
          }
          return !scenario.tiles().hasCostlyGround();
        });
    return cost[0];
  }
}
