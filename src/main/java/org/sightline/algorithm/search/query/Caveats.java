package org.sightline.algorithm.search.query;

import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.PathTree;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.heuristic.Formula;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Settings;

/** Explains why a search with certain settings may miss the cheapest path. */
public final class Caveats {
  private static final String FIRST_PATH =
      "Depth-first takes the first path that it comes upon, however long.";
  private static final String ONLY_H =
      "Greedy looks only at h and never at the cost so far, so its path may be costly.";

  private Caveats() {}

  /**
   * Returns why a search may miss the cheapest path or cannot work, or nothing if it is optimal.
   */
  public static Optional<String> of(Pathfind options, boolean costlyGround) {
    if (options.myCode() != null) {
      return Optional.empty();
    }
    Algorithm algorithm = options.algorithm();
    if (options.over() != Over.GRID) {
      return offGrid(options, costlyGround);
    }
    if (algorithm == Algorithm.JPS && options.moves() == 4) {
      return Optional.of("JPS needs diagonal moves, so with four moves A* runs in its place.");
    }
    if (algorithm.leaps() && costlyGround) {
      return Optional.of(
          (algorithm == Algorithm.JPS
                  ? "JPS cannot work on costly ground: it leaps over cells"
                  : "Theta* cannot weigh costly ground: its lines pass over cells")
              + " without looking at their cost.");
    }
    return Optional.ofNullable(
        switch (algorithm) {
          case BFS, IDDFS ->
              costlyGround || options.moves() == 8 ? fewest(algorithm, "moves") : null;
          case DFS -> FIRST_PATH;
          case GREEDY -> ONLY_H;
          case THETA ->
              "Theta* cuts across the grid: its path is short, but not always the shortest at any"
                  + " angle.";
          case HPA ->
              "HPA* crosses between clusters only at their entrances, so its path may be a little"
                  + " longer than the shortest.";
          case DIJKSTRA, POLYANYA -> null;
          case DSTAR_LITE ->
              options.heuristic() == null && options.weight() == 1
                  ? null
                  : options.heuristic() == Heuristic.LANDMARKS
                      ? "D* Lite needs an h that stays true when the map changes, so it uses the"
                          + " automatic one, and no landmarks."
                      : "D* Lite needs a consistent h, so it uses the automatic one, with no"
                          + " weight.";
          case ASTAR, BIDIRECTIONAL, JPS, IDASTAR -> overestimate(options);
        });
  }

  private static Optional<String> offGrid(Pathfind options, boolean costlyGround) {
    if (costlyGround && !options.over().heedsCostlyGround()) {
      return Optional.of(
          StringUtils.capitalize(options.over().phrase())
              + " knows only obstacles, so the route takes no notice of costly ground.");
    }
    Estimate heuristic = options.heuristicInUse();
    return Optional.ofNullable(
        switch (options.algorithm()) {
          case BFS, IDDFS -> fewest(options.algorithm(), "edges");
          case POLYANYA ->
              options.heuristic() == null && options.weight() == 1
                  ? null
                  : "Polyanya has its own h, the way through an interval, and uses it with no"
                      + " weight.";
          case DFS -> FIRST_PATH;
          case GREEDY -> ONLY_H;
          case ASTAR, IDASTAR ->
              heuristic == Heuristic.OCTILE || heuristic == Heuristic.MANHATTAN
                  ? "Off the grid, "
                      + heuristic.text()
                      + " is more than the straight line, so the path may not be the cheapest."
                  : overestimate(options);
          default -> null;
        });
  }

  /** Returns the caveat of a search of a drawn graph, whose heuristic can be checked. */
  static Optional<String> onGraph(GraphQuery query) {
    Algorithm algorithm = query.options().algorithm();
    return Optional.ofNullable(
        switch (algorithm) {
          case BFS, IDDFS -> query.hasUnequalCosts() ? fewest(algorithm, "edges") : null;
          case DFS -> FIRST_PATH;
          case GREEDY -> ONLY_H;
          case ASTAR, IDASTAR -> misleading(query);
          default -> null;
        });
  }

  private static @Nullable String misleading(GraphQuery query) {
    Pathfind options = query.options();
    if (!query.report().isAdmissible()) {
      return "h is not admissible, so the path may not be the cheapest.";
    }
    return query.report().isConsistent()
            || options.reopen()
            || options.tree()
            || options.algorithm() == Algorithm.IDASTAR
        ? null
        : "h is not consistent, and closed nodes are not reopened, so the path may not be the"
            + " cheapest.";
  }

  private static String fewest(Algorithm algorithm, String edges) {
    return (algorithm == Algorithm.BFS ? "Breadth-first" : "Iterative deepening")
        + " finds the fewest "
        + edges
        + ", which need not be the cheapest when "
        + edges
        + " differ in cost.";
  }

  /** Says that a finished search gave up or, if it had a caveat, how costly its path is. */
  public static Optional<String> afterwards(
      Query query, SearchResult result, OptimalBaseline baseline) {
    if (result.gaveUp()) {
      return Optional.of(
          "It gave up at the limit of "
              + Narration.count(PathTree.mostPaths(query.options().algorithm().deepens()), "path")
              + ", so there may be a route after all.");
    }
    return query.caveat().isEmpty() || !result.found()
        ? Optional.empty()
        : baseline.cheapest().stream()
            .mapToObj(cheapest -> miss(result.cost(), cheapest, query instanceof GridQuery))
            .findFirst();
  }

  /** Returns why h may be more than the true cost, or null if h cannot be. */
  private static @Nullable String overestimate(Pathfind options) {
    Estimate heuristic = options.heuristicInUse();
    if (heuristic instanceof Formula) {
      return "With a formula for h, the path is sure to be the cheapest only if that is"
          + (options.reopens() || options.tree() || options.algorithm().deepens()
              ? " admissible."
              : " consistent.");
    }
    if (heuristic != Heuristic.ZERO && options.weight() > 1) {
      return "A weight of "
          + Settings.plain(options.weight())
          + " makes h overestimate (it is not admissible), so the path may not be the cheapest.";
    }
    return heuristic == Heuristic.MANHATTAN
            && options.moves() == 8
            && options.weight() * Math.sqrt(2) > 1
        ? "Manhattan counts a diagonal as 2, not 1.41, so h overestimates and the path may not be"
            + " the cheapest."
        : null;
  }

  /** Says how the cost that was found compares with the cheapest. */
  static String miss(double cost, double cheapest, boolean onGrid) {
    if (Math.abs(cost - cheapest) < 1e-6) {
      return "Here it still found a cheapest path.";
    }
    String share = cheapest == 0 ? "" : Narration.rough(100 * Math.abs(cost / cheapest - 1)) + "% ";
    String difference = share + (cost > cheapest ? "more" : "less");
    String best = (onGrid ? " on the grid (" : " (") + Narration.apartFrom(cheapest, cost) + ").";
    return "Here it costs "
        + Narration.apartFrom(cost, cheapest)
        + ": "
        + difference
        + " than the cheapest"
        + best;
  }
}
