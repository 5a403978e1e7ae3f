package org.sightline.algorithm.search.query;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.sightline.MapArbitraries;
import org.sightline.MapArbitraries.Trip;
import org.sightline.Oracles;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/** Queries on generated maps. */
final class Queries {
  private Queries() {}

  static GridQuery on(Trip trip, Pathfind options) {
    return new GridQuery(new CellGrid(trip.scenario()), trip.start(), trip.goal(), options);
  }

  static GridQuery with(GridQuery query, Pathfind options) {
    return new GridQuery(query.grid(), query.start(), query.goal(), options);
  }

  /** With four moves or eight, and costly ground on about half of the maps. */
  static Arbitrary<GridQuery> upTo(int width, int height) {
    return on(
        Arbitraries.oneOf(
            MapArbitraries.walls(width, height), MapArbitraries.wallsAndCosts(width, height)),
        Pathfind.DEFAULTS);
  }

  /**
   * The same for every algorithm of the grid but D* Lite, which has properties of its own; those
   * that cannot weigh the ground get level maps.
   */
  static Arbitrary<GridQuery> ofAnyAlgorithm(int width, int height) {
    return Arbitraries.of(Algorithm.class)
        .filter(algorithm -> algorithm != Algorithm.DSTAR_LITE && algorithm != Algorithm.POLYANYA)
        .flatMap(
            algorithm ->
                (algorithm.leaps()
                        ? on(MapArbitraries.walls(width, height), Pathfind.DEFAULTS)
                        : upTo(width, height))
                    .map(query -> with(query, query.options().withAlgorithm(algorithm))));
  }

  private static Arbitrary<GridQuery> on(Arbitrary<Tiles> maps, Pathfind options) {
    return Combinators.combine(MapArbitraries.trips(maps), Arbitraries.of(8, 8, 4))
        .as((trip, moves) -> on(trip, options.withMoves(moves)));
  }

  static double cheapest(GridQuery query) {
    return Oracles.cheapest(
        query.grid().scenario().tiles(), query.start(), query.goal(), query.options().moves());
  }
}
