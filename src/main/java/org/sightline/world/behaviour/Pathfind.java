package org.sightline.world.behaviour;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.Player;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.SettingsRecord;

/**
 * The settings of {@code pathfind}. The settings from {@code algorithm} to {@code tree} also
 * describe a search that no tank drives.
 */
@SettingsRecord
public record Pathfind(
    @Setting(label = "Target", help = TARGET_HELP, absent = "nearest", refersTo = Player.class)
        @Nullable String target,
    @Setting(label = "Goal", help = GOAL_HELP, unit = "px", absent = "none") @Nullable Point goal,
    @Setting(
            label = "Over",
            help =
                "The graph that it searches: the cells, the waypoints that are drawn, the"
                    + " obstacles' corners, or a navigation mesh.")
        Over over,
    @Setting(label = "Algorithm", help = "The search that plans the path.") Algorithm algorithm,
    @Setting(
            label = "Heuristic",
            help =
                "The heuristic, h, which estimates the cost that is left; automatic is octile, but"
                    + " manhattan with four moves and euclidean for theta and off the grid. It may"
                    + " be a formula in dx and dy.",
            absent = "automatic")
        @Nullable Estimate heuristic,
    @Setting(
            label = "Landmarks",
            help = Pathfind.LANDMARKS_HELP,
            min = 1,
            max = Pathfind.MOST_LANDMARKS,
            absent = "automatic")
        @Nullable Integer landmarks,
    @Setting(label = "Placed", help = Pathfind.LANDMARKS_AT_HELP, unit = "px")
        List<Point> landmarksAt,
    @Setting(label = "Weight", help = Pathfind.WEIGHT_HELP, min = 0, max = 100) double weight,
    @Setting(
            label = "Moves",
            help = "Four moves go along rows and columns; eight add the diagonals.",
            oneOf = {4, 8})
        int moves,
    @Setting(
            label = "Open list",
            help =
                "How the open cells are kept: both expand the same cells, but the heap compares"
                    + " fewer.")
        OpenListKind openList,
    @Setting(label = "Ties", help = Pathfind.TIES_HELP) Ties ties,
    @Setting(label = "Reopen", help = Pathfind.REOPEN_HELP) boolean reopen,
    @Setting(label = "Tree search", help = Pathfind.TREE_HELP) boolean tree,
    @Setting(
            label = "Smooth",
            help = "Aim at the farthest cell of the path with a clear run, not at the next one.")
        boolean smooth,
    @Setting(label = "Nearest", help = Pathfind.NEAREST_HELP) boolean nearest,
    @Setting(
            label = "Cluster",
            help = "The side of the square clusters into which hpa cuts the map.",
            unit = "cells",
            min = 2,
            max = 128,
            absent = "automatic")
        @Nullable Integer cluster,
    @Setting(
            label = "Sensor",
            help =
                "It knows only the cells that have been this near in both x and y, and takes the"
                    + " rest for open ground.",
            unit = "cells",
            min = 1,
            max = 256,
            absent = "whole map")
        @Nullable Integer sensor,
    @Setting(
            label = "My code",
            help =
                "Plans with the Java file that is picked in the Code menu; a used object has"
                    + " searched before.",
            absent = "off")
        @Nullable CodeUse myCode)
    implements Chase, PathfindSettings {
  /** The id of a tank that is added to run the user's own code. */
  public static final String MINE = "mine";

  public static final Pathfind DEFAULTS =
      new Pathfind(
          null,
          null,
          Over.GRID,
          Algorithm.ASTAR,
          null,
          null,
          List.of(),
          1,
          8,
          OpenListKind.HEAP,
          Ties.LOW_H,
          false,
          false,
          false,
          false,
          null,
          null,
          null);

  public static final int MOST_LANDMARKS = 32;

  public static final String LANDMARKS_HELP =
      "How many landmarks the landmarks heuristic has. More give a better h, but take more memory"
          + " and more work beforehand.";
  public static final String LANDMARKS_AT_HELP =
      "Where landmarks have been put by hand: each is on the open cell or the node nearest to its"
          + " point. Any others are chosen to be far from these.";
  public static final String WEIGHT_HELP =
      "Multiplies h: above 1 the search is quicker but may miss the cheapest path.";
  public static final String TIES_HELP =
      "Which of two equal nodes goes first: the one with the lower h, the first by name (on a grid,"
          + " in reading order), or the one opened first or last.";
  public static final String REOPEN_HELP =
      "Lets A* put a closed node back on the open list when it is reached more cheaply.";
  public static final String NEAREST_HELP =
      "If there is no route, finds the way to the reachable place that is nearest the goal.";
  public static final String TREE_HELP =
      "Keeps no closed set, so a node may be expanded many times. Not for bidirectional, jps,"
          + " theta, dstar-lite, hpa or polyanya.";

  public Pathfind {
    landmarksAt = List.copyOf(landmarksAt);
  }

  @Override
  public Optional<Key> offered(Key key) {
    boolean hasUse =
        switch (key.name()) {
          case "cluster" -> algorithm == Algorithm.HPA;
          case "heuristic", "weight", "moves", "openList", "ties", "reopen", "tree", "smooth" ->
              algorithm != Algorithm.POLYANYA;
          case "landmarks" -> heuristic == Heuristic.LANDMARKS;
          case "landmarksAt" -> heuristic == Heuristic.LANDMARKS && !landmarksAt.isEmpty();
          default -> true;
        };
    return hasUse ? Optional.of(key) : Optional.empty();
  }

  /** Returns the name that lanes and tables give this search. */
  public String searchName() {
    if (over != Over.GRID && algorithm != Algorithm.POLYANYA) {
      return Settings.spelling(over)
          + (algorithm == Algorithm.ASTAR ? "" : " · " + Settings.spelling(algorithm));
    }
    if (myCode != null) {
      return "my code";
    }
    boolean isAlt = algorithm == Algorithm.ASTAR && heuristic == Heuristic.LANDMARKS;
    return Settings.spelling(isAlt ? Heuristic.LANDMARKS : algorithm);
  }

  /** Returns why these settings cannot go together, or nothing if they can. */
  public Optional<String> flaw() {
    if (algorithm == Algorithm.POLYANYA && over != Over.NAVMESH) {
      return Optional.of("polyanya searches a mesh, so \"over\" must be navmesh");
    }
    if (over == Over.GRID) {
      return Optional.empty();
    }
    String clash = " needs the grid, and \"over\" is " + Settings.spelling(over);
    if (algorithm.needsGrid()) {
      return Optional.of(Settings.spelling(algorithm) + clash);
    }
    if (heuristic == Heuristic.LANDMARKS) {
      return Optional.of("the landmarks heuristic" + clash);
    }
    if (sensor != null) {
      return Optional.of("a sensor" + clash);
    }
    return myCode == null ? Optional.empty() : Optional.of("your own code" + clash);
  }

  /**
   * Returns the heuristic that the search uses. The automatic heuristic is the true cost of these
   * moves on open ground.
   */
  public Estimate heuristicInUse() {
    if (!algorithm.usesHeuristic()) {
      return Heuristic.ZERO;
    }
    if (heuristic == null && (algorithm == Algorithm.THETA || over != Over.GRID)) {
      return Heuristic.EUCLIDEAN;
    }
    if (heuristic != null && algorithm != Algorithm.DSTAR_LITE) {
      return heuristic;
    }
    return moves == 4 ? Heuristic.MANHATTAN : Heuristic.OCTILE;
  }

  /** Whether the user chose the heuristic or its weight, so that it may be worth judging. */
  public boolean hasOwnHeuristic() {
    return myCode == null
        && algorithm.usesHeuristic()
        && algorithm != Algorithm.POLYANYA
        && algorithm != Algorithm.DSTAR_LITE
        && (heuristic != null || weight != 1);
  }

  /** Whether tree search is asked for, of an algorithm that has such a form. */
  public boolean isTreeSearch() {
    return tree && algorithm.searchesAnyGraph() && algorithm != Algorithm.BIDIRECTIONAL;
  }

  /** Whether the search reopens closed nodes. Only A* as a graph search has a use for that. */
  public boolean reopens() {
    return reopen && algorithm == Algorithm.ASTAR && !tree;
  }
}
