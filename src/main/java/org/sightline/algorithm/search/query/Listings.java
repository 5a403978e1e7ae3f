package org.sightline.algorithm.search.query;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.sightline.algorithm.search.AStar;
import org.sightline.algorithm.search.Bidirectional;
import org.sightline.algorithm.search.BreadthFirst;
import org.sightline.algorithm.search.DepthFirst;
import org.sightline.algorithm.search.Dijkstra;
import org.sightline.algorithm.search.Greedy;
import org.sightline.algorithm.search.IdaStar;
import org.sightline.algorithm.search.IterativeDeepening;
import org.sightline.algorithm.search.JumpPointSearch;
import org.sightline.algorithm.search.ThetaStar;
import org.sightline.algorithm.search.TreeSearch;
import org.sightline.algorithm.search.incremental.DStarLite;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;

/**
 * The pseudocode of a search, with only the rows that its settings can run, and in the words of a
 * grid or a graph.
 */
public final class Listings {
  private static final Pattern CELL = Pattern.compile("(?<!\\{)\\bcell");

  private record Variant(Algorithm algorithm, boolean tree, boolean reopens, boolean onGraph) {}

  /** A breakpoint knows its row by the listing, so each is made once. */
  private static final Map<Variant, Listing> MADE = new HashMap<>();

  private Listings() {}

  public static synchronized Listing of(Pathfind options, boolean onGraph) {
    return MADE.computeIfAbsent(
        new Variant(options.algorithm(), options.isTreeSearch(), options.reopens(), onGraph),
        Listings::make);
  }

  private static Listing make(Variant variant) {
    Listing whole =
        variant.tree() && !variant.algorithm().deepens()
            ? TreeSearch.CODE
            : of(variant.algorithm());
    UnaryOperator<String> words = text -> worded(text, variant);
    Predicate<String> unused =
        row ->
            (variant.onGraph() && row.contains("a wall"))
                || (!variant.reopens() && row.contains("reopen"));
    return whole.rows().stream().noneMatch(row -> unused.test(row) || !words.apply(row).equals(row))
            && !variant.onGraph()
        ? whole
        : whole.reworded(words, unused);
  }

  private static String worded(String text, Variant variant) {
    String own =
        text.replace(TreeSearch.TITLE, of(variant.algorithm()).title() + ", " + TreeSearch.TITLE)
            .replace(TreeSearch.NEXT, next(variant.algorithm()));
    if (variant.tree()) {
      own =
          own.replace(IterativeDeepening.REPEAT, "on this path already")
              .replace(IdaStar.REPEAT, "on this path already");
    }
    if (!variant.onGraph()) {
      return own;
    }
    if (variant.algorithm() == Algorithm.BIDIRECTIONAL) {
      own =
          own.replace("bidirectional A*", "bidirectional")
              .replace(" and h = {h}", "")
              .replace(" and f = {f}", "")
              .replaceAll("(?<!\\{)\\bf\\b", "g");
    }
    return CELL.matcher(own).replaceAll("node");
  }

  private static String next(Algorithm algorithm) {
    return switch (algorithm) {
      case BFS -> "the one at the front";
      case DFS -> "the one on top";
      case DIJKSTRA -> "the one with the lowest g";
      case GREEDY -> "the one with the lowest h";
      default -> "the one with the lowest f = g + h";
    };
  }

  private static Listing of(Algorithm algorithm) {
    return switch (algorithm) {
      case ASTAR -> AStar.CODE;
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
