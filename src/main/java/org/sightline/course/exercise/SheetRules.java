package org.sightline.course.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

  /** Without what is only for paper. */
  public static List<String> onScreen(Exercise exercise) {
    Pathfind options = exercise.search().query().options();
    if (!(exercise.search().query() instanceof GraphQuery query)) {
      return ofGrid(options, exercise.scenario().tiles().hasCostlyGround());
    }
    List<String> rules = ofGraph(query);
    listedOrder(query).ifPresent(rules::add);
    return rules;
  }

  /** Each node's neighbours, if they go in the order listed, which a drawing does not show. */
  public static Optional<String> listedOrder(GraphQuery query) {
    return query.neighbours() != Neighbours.LISTED
        ? Optional.empty()
        : Optional.of(
                IntStream.range(0, query.graph().size())
                    .filter(node -> query.neighboursOf(node).size() > 1)
                    .mapToObj(
                        node ->
                            query.neighboursOf(node).stream()
                                .map(Place::toString)
                                .collect(Collectors.joining(", ", query.place(node) + ": ", "")))
                    .collect(Collectors.joining("; ")))
            .filter(lists -> !lists.isEmpty())
            .map(lists -> "The neighbours are listed in this order. " + lists + ".");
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
        new ArrayList<>(
            choosing(
                options,
                "node",
                "the name that comes first in the alphabet",
                query.neighbours() == Neighbours.LISTED
                    ? "the order listed"
                    : "alphabetical order"));
    rules.add(
        "The number on an edge is its cost"
            + (query.graph().drawn().directed()
                ? ", and it can be followed only along its arrow."
                : ", in both directions.")
            + (options.algorithm().usesHeuristic()
                ? " Each node's h is beside it"
                    + (options.weight() == 1
                        ? "."
                        : ", already multiplied by " + Settings.plain(options.weight()) + ".")
                : "")
            + (options.algorithm().countsEdges() ? "" : " g is the cost from the start."));
    return rules;
  }

  /** Which is expanded next, and what becomes of one that is reached again. */
  private static List<String> choosing(
      Pathfind options, String noun, String byName, String neighbours) {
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
    return List.of(next + " " + ties(options, noun, byName, neighbours), again(options, noun));
  }

  private static String ties(Pathfind options, String noun, String byName, String neighbours) {
    Algorithm algorithm = options.algorithm();
    if (algorithm == Algorithm.BFS || algorithm.usesStack()) {
      boolean listed = options.ties() == Ties.LOW_H && noun.equals("cell");
      String order =
          options.ties() == Ties.NAME && noun.equals("cell")
              ? "reading order"
              : (options.ties() == Ties.NEWEST ? "the reverse of " : "") + neighbours;
      return listed
          ? "Add neighbours in " + neighbours + "."
          : "The neighbours of one "
              + noun
              + " leave the "
              + (algorithm.usesStack() ? "stack" : "queue")
              + " in "
              + order
              + ".";
    }
    String arrival = ", and neighbours are opened in " + neighbours + ".";
    return "A tie goes to "
        + switch (options.ties()) {
          case LOW_H ->
              (algorithm == Algorithm.ASTAR ? "the lower h, then " : "")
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
    List<String> rules =
        new ArrayList<>(
            choosing(
                options,
                "cell",
                "the row nearer the top, then the column to the left",
                "the order east, south, west, north"
                    + (options.moves() == 8
                        ? ", south-east, south-west, north-west, north-east"
                        : "")));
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
    rules.add(
        "Dark cells are walls."
            + (options.algorithm() == Algorithm.GREEDY
                ? ""
                : options.algorithm() == Algorithm.BFS || options.algorithm() == Algorithm.DFS
                    ? " Count the moves from the start."
                    : " g is the cost from the start.")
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
        };
  }
}
