package org.sightline.engine;

import java.util.List;
import java.util.Optional;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.NamedValues;
import org.sightline.world.setting.Key;

/**
 * How to search: the settings of {@code pathfind}, under the names that a scenario file gives them.
 * Immutable. Each method throws {@link IllegalArgumentException} for a name or a number that a file
 * could not hold.
 */
public final class Search {
  /** A* with eight moves and the automatic heuristic. */
  public static final Search ASTAR = new Search(Pathfind.DEFAULTS);

  private final Pathfind options;

  private Search(Pathfind options) {
    this.options = options;
  }

  /** Returns the search by an algorithm such as "dijkstra", "jps", "hpa" or "polyanya". */
  public static Search by(String algorithm) {
    Algorithm named = named(algorithm, List.of(Algorithm.values()));
    return new Search(
        Pathfind.DEFAULTS
            .withAlgorithm(named)
            .withOver(named == Algorithm.POLYANYA ? Over.NAVMESH : Over.GRID));
  }

  /** Uses a heuristic such as "landmarks" or "manhattan", or a formula in dx and dy. */
  public Search withHeuristic(String heuristic) {
    try {
      return new Search(options.withHeuristic(NamedValues.estimate(heuristic)));
    } catch (IllegalArgumentException unreadable) {
      throw new IllegalArgumentException(
          Wording.quoted(heuristic) + " is no heuristic; " + unreadable.getMessage(), unreadable);
    }
  }

  /** Uses the landmarks heuristic, with this many landmarks. */
  public Search withLandmarks(int count) {
    return withHeuristic("landmarks").with("landmarks", count);
  }

  /** Sets the side of HPA*'s clusters, in cells. */
  public Search withCluster(int side) {
    return with("cluster", side);
  }

  /** Allows 4 or 8 moves on a grid. */
  public Search withMoves(int moves) {
    return with("moves", moves);
  }

  /** Multiplies h. Above 1 the search is quicker, but may miss the cheapest path. */
  public Search withWeight(double weight) {
    return with("weight", weight);
  }

  /** Makes a route between points go over "grid", "waypoints", "visibility" or "navmesh". */
  public Search over(String graph) {
    return new Search(options.withOver(named(graph, List.of(Over.values()))));
  }

  /** If there is no route, finds the way to the reachable place that is nearest the goal. */
  public Search orNearest() {
    return new Search(options.withNearest(true));
  }

  Pathfind options() {
    return options;
  }

  private Search with(String name, Number value) {
    Key key =
        Pathfind.SETTINGS.keys().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    Optional<String> objection = key.objectionTo(value.doubleValue());
    if (objection.isPresent()) {
      throw new IllegalArgumentException(
          Wording.quoted(name) + " is " + value + ", but " + objection.get());
    }
    return new Search(options.withValue(key, value));
  }

  private static <E extends Enum<?>> E named(String typed, List<E> known) {
    return NamedValues.find(typed, known)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Wording.quoted(typed)
                        + " is unknown; "
                        + Wording.advice(typed, NamedValues.spellings(known))));
  }
}
