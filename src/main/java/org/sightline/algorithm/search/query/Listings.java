package org.sightline.algorithm.search.query;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.sightline.algorithm.search.AStar;
import org.sightline.algorithm.search.Bidirectional;
import org.sightline.algorithm.search.BreadthFirst;
import org.sightline.algorithm.search.DepthFirst;
import org.sightline.algorithm.search.Dijkstra;
import org.sightline.algorithm.search.Greedy;
import org.sightline.algorithm.search.IdaStar;
import org.sightline.algorithm.search.IterativeDeepening;
import org.sightline.algorithm.search.JumpPointSearch;
import org.sightline.algorithm.search.RowCondition;
import org.sightline.algorithm.search.ThetaStar;
import org.sightline.algorithm.search.TreeSearch;
import org.sightline.algorithm.search.hierarchy.Hpa;
import org.sightline.algorithm.search.incremental.DStarLite;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;

/**
 * Picks the pseudocode of a search: only the rows that its settings can run, in the words of a grid
 * or of a graph.
 */
public final class Listings {
  private record Variant(Algorithm algorithm, boolean tree, boolean reopens, boolean onGraph) {}

  /** Two lines are equal only if they belong to the same listing, so each variant is made once. */
  private static final Map<Variant, Listing> MADE = new HashMap<>();

  private Listings() {}

  public static synchronized Listing of(Pathfind options, boolean onGraph) {
    return MADE.computeIfAbsent(
        new Variant(options.algorithm(), options.isTreeSearch(), options.reopens(), onGraph),
        Listings::make);
  }

  private static Listing make(Variant variant) {
    Set<RowCondition> holding = new HashSet<>();
    if (!variant.onGraph()) {
      holding.add(RowCondition.ON_GRID);
    }
    if (variant.reopens()) {
      holding.add(RowCondition.REOPENING);
    }
    Listing code = of(variant.algorithm());
    String title = code.title();
    if (variant.tree() && !variant.algorithm().deepens()) {
      code = TreeSearch.CODE;
      title += ", " + code.title();
    } else if (variant.onGraph() && variant.algorithm() == Algorithm.BIDIRECTIONAL) {
      // On a graph the search has no h, so it is not A*.
      title = "bidirectional";
    }
    return code.variant(title, holding, blank -> wordsFor(blank, variant));
  }

  private static String wordsFor(String blank, Variant variant) {
    return switch (blank) {
      case "noun" -> variant.onGraph() ? "node" : "cell";
      case "key" -> OrderingKey.of(variant.algorithm(), variant.onGraph()).symbol();
      case "next" -> next(variant.algorithm());
      case "repeat" -> variant.tree() ? "on this path already" : repeat(variant.algorithm());
      default -> throw new IllegalArgumentException("A search has no blank called " + blank);
    };
  }

  private static String repeat(Algorithm algorithm) {
    return "reached as " + (algorithm.countsEdges() ? "soon" : "cheaply") + " in this round";
  }

  private static String next(Algorithm algorithm) {
    return switch (algorithm) {
      case BFS -> "at the front";
      case DFS -> "on top";
      case DIJKSTRA -> "with the lowest g";
      case GREEDY -> "with the lowest h";
      default -> "with the lowest f = g + h";
    };
  }

  private static Listing of(Algorithm algorithm) {
    return switch (algorithm) {
      case ASTAR, POLYANYA -> AStar.CODE;
      case HPA -> Hpa.CODE;
      case DIJKSTRA -> Dijkstra.CODE;
      case BFS -> BreadthFirst.CODE;
      case DFS -> DepthFirst.CODE;
      case GREEDY -> Greedy.CODE;
      case BIDIRECTIONAL -> Bidirectional.CODE;
      case JPS -> JumpPointSearch.CODE;
      case THETA -> ThetaStar.CODE;
      case IDDFS -> IterativeDeepening.CODE;
      case IDASTAR -> IdaStar.CODE;
      case DSTAR_LITE -> DStarLite.CODE;
    };
  }
}
