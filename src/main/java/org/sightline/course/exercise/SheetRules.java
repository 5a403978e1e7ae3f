package org.sightline.course.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.api.Place;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Ties;
import org.sightline.world.graph.Neighbours;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Settings;

/** All that a student must be told to get the same answer as the key. */
public final class SheetRules {
  private SheetRules() {}

  /** Returns the rules without those that are only about writing on paper. */
  public static List<String> onScreen(Exercise exercise) {
    Pathfind options = exercise.search().query().options();
    if (!(exercise.search().query() instanceof GraphQuery query)) {
      return ofGrid(options, exercise.scenario().tiles().hasCostlyGround());
    }
    List<String> rules = ofGraph(query);
    listedOrder(query).ifPresent(rules::add);
    return rules;
  }

  /**
   * Returns the rule that lists each node's neighbours, if they go in the order listed. A drawing
   * does not show that order.
   */
  public static Optional<String> listedOrder(GraphQuery query) {
    List<String> lists = new ArrayList<>();
    for (int node = 0; node < query.graph().size(); node++) {
      List<String> neighbours = query.neighboursOf(node).stream().map(Place::toString).toList();
      if (neighbours.size() > 1) {
        lists.add(query.place(node) + ": " + String.join(", ", neighbours));
      }
    }
    return query.neighbours() != Neighbours.LISTED || lists.isEmpty()
        ? Optional.empty()
        : Optional.of("The neighbours are listed in this order. " + String.join("; ", lists) + ".");
  }

  public static List<String> onGraph(GraphQuery query) {
    List<String> rules = ofGraph(query);
    rules.add(
        "Write a row for each node that you expand. In it, list the open nodes (the frontier) in"
            + " the order in which they would be expanded. Stop when you expand a goal; some rows"
            + " may stay empty.");
    return rules;
  }

  private static List<String> ofGraph(GraphQuery query) {
    Pathfind options = query.options();
    List<String> rules =
        choosing(
            options,
            false,
            query.neighbours() == Neighbours.LISTED ? "the order listed" : "alphabetical order");
    String costs =
        "The number on an edge is its cost"
            + (query.graph().drawn().directed()
                ? ", and it can be followed only along its arrow."
                : ", in both directions.");
    if (options.algorithm().usesHeuristic()) {
      String weighted = ", already multiplied by " + Settings.plain(options.weight());
      costs += " Each node's h is beside it" + (options.weight() == 1 ? "" : weighted) + ".";
    }
    rules.add(costs + (options.algorithm().countsEdges() ? "" : " g is the cost from the start."));
    return rules;
  }

  /** Returns the rules for what is expanded next, and for a place that is reached again. */
  private static List<String> choosing(Pathfind options, boolean onGrid, String neighbours) {
    String noun = onGrid ? "cell" : "node";
    Algorithm algorithm = options.algorithm();
    String next =
        switch (algorithm) {
          case BFS -> "Breadth-first: expand the open " + noun + " that has waited longest.";
          case DFS -> "Depth-first: the open list is a stack.";
          case DIJKSTRA ->
              "Dijkstra (uniform-cost search): expand the open " + noun + " with the lowest g.";
          case GREEDY -> "Greedy best-first: expand the open " + noun + " with the lowest h.";
          case IDDFS ->
              "Iterative deepening: search depth-first to a limit of 0 edges, then 1, and so on. A "
                  + noun
                  + " at the limit gets a row, but its neighbours are not pushed.";
          case IDASTAR ->
              "IDA*: search depth-first, and push no "
                  + noun
                  + " whose f = g + h is over the limit. That is first h of the start, and then the"
                  + " lowest f that was cut off.";
          default -> "A*: expand the open " + noun + " with the lowest f = g + h.";
        };
    boolean inOrder = algorithm == Algorithm.BFS || algorithm.usesStack();
    String ties = inOrder ? order(options, onGrid, neighbours) : ties(options, onGrid, neighbours);
    return new ArrayList<>(List.of(next + " " + ties, again(options, noun)));
  }

  /** Returns the rule for a search with no priorities, which goes by the order of neighbours. */
  private static String order(Pathfind options, boolean onGrid, String neighbours) {
    if (onGrid && options.ties() == Ties.LOW_H) {
      return "Add neighbours in " + neighbours + ".";
    }
    String order =
        switch (options.ties()) {
          case NAME -> onGrid ? "reading order" : neighbours;
          case NEWEST -> "the reverse of " + neighbours;
          case LOW_H, OLDEST -> neighbours;
        };
    String noun = onGrid ? "cell" : "node";
    String list = options.algorithm().usesStack() ? "stack" : "queue";
    return "The neighbours of one " + noun + " leave the " + list + " in " + order + ".";
  }

  private static String ties(Pathfind options, boolean onGrid, String neighbours) {
    String byName =
        onGrid
            ? "the row nearer the top, then the column to the left"
            : "the name that comes first in the alphabet";
    String arrival = ", and neighbours are opened in " + neighbours + ".";
    return "A tie goes to "
        + switch (options.ties()) {
          case LOW_H ->
              (options.algorithm() == Algorithm.ASTAR ? "the lower h, then " : "")
                  + (options.tree() ? "the one opened first" + arrival : byName + ".");
          case NAME -> byName + (options.tree() ? ", then the one opened first." : ".");
          case OLDEST -> "the one opened first" + arrival;
          case NEWEST -> "the one opened last" + arrival;
        };
  }

  private static String again(Pathfind options, String noun) {
    if (options.algorithm().deepens()) {
      return options.tree()
          ? "Skip a " + noun + " that is on the current path."
          : "Skip a "
              + noun
              + " that this round has pushed already with a "
              + (options.algorithm().countsEdges() ? "depth" : "g")
              + " as low.";
    }
    if (options.tree()) {
      return "This is tree search: nothing is closed, and every neighbour is opened, even if it has"
          + " been seen.";
    }
    if (options.algorithm().countsEdges()) {
      return "A " + noun + " is opened only once, and keeps its first parent.";
    }
    return "An open "
        + noun
        + " that is reached at a lower cost gets the lower g and a new parent. "
        + (options.reopens()
            ? "So does a closed one, which is then reopened."
            : "A closed " + noun + " is never reopened.");
  }

  private static List<String> ofGrid(Pathfind options, boolean costlyGround) {
    String diagonals =
        options.moves() == 8 ? ", south-east, south-west, north-west, north-east" : "";
    List<String> rules = choosing(options, true, "the order east, south, west, north" + diagonals);
    rules.add(
        (options.moves() == 8
                ? "A straight move costs 1 and a diagonal √2 = 1.414. A diagonal needs both cells"
                    + " beside it free of walls."
                : "Moves go along rows and columns, and cost 1.")
            + (costlyGround ? " A move into a cell marked ×n costs n times as much." : ""));
    if (options.algorithm().usesHeuristic()) {
      rules.add(
          "For a cell dx columns and dy rows from the goal, h = "
              + (options.weight() == 1 ? "" : Settings.plain(options.weight()) + " times ")
              + formula(options.heuristicInUse())
              + ".");
    }
    return rules;
  }

  public static List<String> onGrid(Pathfind options, boolean costlyGround, boolean key) {
    List<String> rules = ofGrid(options, costlyGround);
    String costs =
        switch (options.algorithm()) {
          case GREEDY -> "";
          case BFS, DFS -> " Count the moves from the start.";
          default -> " g is the cost from the start.";
        };
    rules.add(
        "Dark cells are walls."
            + costs
            + (key
                ? " Each arrow points to a cell's parent, and the thick line is the path."
                : " In each cell that you open, draw an arrow to its parent, the cell that it was"
                    + " reached from."));
    rules.add(
        "Cells are (column, row). Write a row for each cell expanded, and stop when you expand the"
            + " goal. Round to two decimals.");
    return rules;
  }

  private static String formula(Estimate estimate) {
    return !(estimate instanceof Heuristic named)
        ? "(" + estimate.text() + ")"
        : switch (named) {
          case OCTILE -> "(|dx − dy| + √2 × min(dx, dy))";
          case MANHATTAN -> "(dx + dy)";
          case EUCLIDEAN -> "√(dx² + dy²)";
          case CHEBYSHEV -> "max(dx, dy)";
          case ZERO -> "0";
          case LANDMARKS -> "the best bound that any landmark gives";
        };
  }
}
