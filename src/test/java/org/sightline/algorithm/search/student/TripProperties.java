package org.sightline.algorithm.search.student;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.api.Cell;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

class TripProperties {
  private static final int SIDE = 6;

  /** The reference reads the tiles itself, and relaxes every move until nothing changes. */
  @Property(tries = 300, seed = "1")
  void theCheapestCostIsRightUnderAnyRules(
      @ForAll long seed,
      @ForAll Rules.Corners corners,
      @ForAll boolean eight,
      @ForAll boolean costs) {
    Random random = new Random(seed);
    Tiles.Editor editor = Tiles.filled(SIDE, SIDE, Tiles.GROUND).edit();
    IntStream.range(1, SIDE * SIDE - 1)
        .forEach(cell -> editor.set(cell % SIDE, cell / SIDE, random.nextInt(4)));
    Tiles tiles = editor.done();
    double diagonal = random.nextBoolean() ? 1 : Math.sqrt(2);
    double[] best = new double[SIDE * SIDE];
    Arrays.fill(best, 1, best.length, Double.POSITIVE_INFINITY);
    for (int round = 0; round < best.length; round++) {
      for (int pair = 0; pair < best.length * best.length; pair++) {
        int from = pair / best.length;
        int to = pair % best.length;
        int dx = Math.abs(from % SIDE - to % SIDE);
        int dy = Math.abs(from / SIDE - to / SIDE);
        int walls =
            (tiles.isWall(from % SIDE, to / SIDE) ? 1 : 0)
                + (tiles.isWall(to % SIDE, from / SIDE) ? 1 : 0);
        int ground = tiles.cost(to % SIDE, to / SIDE);
        if (ground > 0
            && (dx + dy == 1
                || (eight
                    && dx == 1
                    && dy == 1
                    && walls
                        <= List.of("NOT_CUT", "CUT_PAST_ONE_WALL", "CUT")
                            .indexOf(corners.name())))) {
          best[to] =
              Math.min(best[to], best[from] + (dx + dy == 1 ? 1 : diagonal) * (costs ? ground : 1));
        }
      }
    }
    GridQuery query =
        new GridQuery(
            new CellGrid(Scenario.of(tiles)),
            new Cell(0, 0),
            new Cell(SIDE - 1, SIDE - 1),
            Pathfind.DEFAULTS);
    Trip trip = new Trip(query, new Rules(eight ? 8 : 4, corners, diagonal, costs), Axes.USUAL);
    SearchResult cheapest = trip.cheapest(new Searcher());
    assertThat(cheapest.cost()).isCloseTo(best[best.length - 1], within(1e-6));
    assertThat(cheapest.found() ? trip.costOf(cheapest.path()) : Double.POSITIVE_INFINITY)
        .isCloseTo(cheapest.cost(), within(1e-6));
    // A tank drives by Sightline's own rules.
    trip.drivable(cheapest.path())
        .ifPresent(driven -> assertThat(Trip.of(query).costOf(driven)).isFinite());
  }
}
