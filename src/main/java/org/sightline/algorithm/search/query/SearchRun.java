package org.sightline.algorithm.search.query;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.AStar;
import org.sightline.algorithm.search.Bidirectional;
import org.sightline.algorithm.search.BreadthFirst;
import org.sightline.algorithm.search.DepthFirst;
import org.sightline.algorithm.search.Dijkstra;
import org.sightline.algorithm.search.Frontier;
import org.sightline.algorithm.search.Greedy;
import org.sightline.algorithm.search.IdaStar;
import org.sightline.algorithm.search.IterativeDeepening;
import org.sightline.algorithm.search.JumpPointSearch;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.PathTree;
import org.sightline.algorithm.search.SearchSide;
import org.sightline.algorithm.search.ThetaStar;
import org.sightline.algorithm.search.TreeSearch;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.ReorderedGraph;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.grid.GridGraph;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.StepLog;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.algorithm.search.openlist.BinaryHeap;
import org.sightline.algorithm.search.openlist.NodeQueue;
import org.sightline.algorithm.search.openlist.NodeStack;
import org.sightline.algorithm.search.openlist.OpenList;
import org.sightline.algorithm.search.openlist.PlainList;
import org.sightline.algorithm.search.openlist.PriorityList;
import org.sightline.algorithm.search.recording.RecordedSide;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.OpenListKind;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Ties;
import org.sightline.world.heuristic.Formula;
import org.sightline.world.terrain.CellGrid;

/**
 * One search: it hands the algorithm its open list, its arrays and its journal, and counts what
 * they did.
 */
final class SearchRun {
  /** Supplies the arrays of one side, for a graph of this many nodes. */
  interface Memories {
    SearchMemory of(int side, int nodes);
  }

  private static final int FORWARD = 0;
  private static final int BACKWARD = 1;

  private final Query query;
  private final Pathfind options;
  private final SearchProblem problem;
  private final @Nullable StepLog steps;
  private final Memories memories;
  private final List<RecordedSide> sides = new ArrayList<>(2);
  private final List<OpenList> lists = new ArrayList<>(2);

  /** Prepares a search. If {@code steps} is null, nothing is recorded. */
  SearchRun(Query query, @Nullable StepLog steps, Memories memories) {
    this.query = query;
    this.steps = steps;
    this.memories = memories;
    options = query instanceof GridQuery onGrid ? onGrid.optionsInUse() : query.options();
    problem = inOrderOfTies(query.problem(steps != null));
  }

  Pathfind options() {
    return options;
  }

  List<RecordedSide> sides() {
    return sides;
  }

  /** Runs the search, with a quicker graph and open list if it is plain A* on a grid. */
  SearchResult quickest() {
    if (options.algorithm() != Algorithm.ASTAR
        || options.reopen()
        || options.tree()
        || options.ties() != Ties.LOW_H
        || options.heuristic() instanceof Formula) {
      return search();
    }
    Nodes nodes = nodes(FORWARD, Journal.OFF);
    Graph pruned = new PrunedGrid((GridGraph) problem.graph(), grid(), nodes);
    PriorityList open =
        options.weight() <= 1
            ? use(memory(FORWARD).buckets(), Journal.OFF)
            : priorityList(FORWARD, Journal.OFF);
    return result(
        AStar.search(problem.on(pruned), nodes, open, /* reopen= */ false, Journal.OFF), false);
  }

  SearchResult search() {
    return options.isTreeSearch() || options.algorithm().deepens()
        ? searchPaths()
        : result(searchNodes(), false);
  }

  private SearchResult result(int[] path, boolean gaveUp) {
    SearchResult result = SearchResult.of(query, path, lists, gaveUp);
    if (!(problem.heuristic() instanceof LandmarkHeuristic heuristic)) {
      return result;
    }
    Landmarks used = heuristic.landmarks();
    return result.after(
        new Beforehand(Narration.count(used.count(), "landmark"), used.expanded(), used.bytes()));
  }

  private int[] searchNodes() {
    Journal journal = journal(FORWARD, problem);
    Nodes nodes = nodes(FORWARD, journal);
    return switch (options.algorithm()) {
      case ASTAR ->
          AStar.search(problem, nodes, priorityList(FORWARD, journal), options.reopen(), journal);
      case DIJKSTRA -> Dijkstra.search(problem, nodes, priorityList(FORWARD, journal), journal);
      case GREEDY -> Greedy.search(problem, nodes, priorityList(FORWARD, journal), journal);
      case BFS -> BreadthFirst.search(problem, nodes, use(new NodeQueue(), journal), journal);
      case DFS -> DepthFirst.search(problem, nodes, use(new NodeStack(), journal), journal);
      case JPS -> JumpPointSearch.search(grid(), side(FORWARD, problem, journal));
      case THETA -> ThetaStar.search(grid(), side(FORWARD, problem, journal));
      case BIDIRECTIONAL -> {
        SearchProblem back = query.backward(problem);
        yield Bidirectional.search(
            side(FORWARD, problem, journal), side(BACKWARD, back, journal(BACKWARD, back)));
      }
      case IDDFS, IDASTAR, DSTAR_LITE, HPA, POLYANYA ->
          throw new IllegalStateException("These keep other records");
    };
  }

  /** Runs a search that may hold a node many times, once for each path to the node. */
  private SearchResult searchPaths() {
    int size = problem.graph().size();
    int most = PathTree.mostPaths(options.algorithm().deepens());
    Journal journal =
        steps == null ? Journal.OFF : Journal.on(steps, FORWARD, PathTree.entries(size, most));
    PathTree paths =
        new PathTree(size, most, nodes(FORWARD, Journal.OFF), !options.tree(), journal);
    if (steps != null) {
      sides.add(new RecordedSide(query, problem, journal, paths));
    }
    int[] path =
        switch (options.algorithm()) {
          case IDDFS ->
              IterativeDeepening.search(problem, paths, use(new NodeStack(), journal), journal);
          case IDASTAR -> IdaStar.search(problem, paths, use(new NodeStack(), journal), journal);
          default -> TreeSearch.search(problem, paths, frontier(paths, journal), journal);
        };
    return result(path, path.length == 0 && paths.isFull());
  }

  private Frontier frontier(PathTree paths, Journal journal) {
    return switch (options.algorithm()) {
      case BFS -> Frontier.firstIn(use(new NodeQueue(), journal));
      case DFS -> Frontier.lastIn(use(new NodeStack(), journal));
      default ->
          Frontier.bestFirst(
              priorityList(paths, journal),
              problem,
              paths,
              options.algorithm() == Algorithm.GREEDY);
    };
  }

  /** A queue or a stack breaks ties by the order in which one node's neighbours join it. */
  private SearchProblem inOrderOfTies(SearchProblem asked) {
    Algorithm algorithm = options.algorithm();
    if (!(algorithm == Algorithm.BFS || algorithm.usesStack())
        || (options.ties() == Ties.LOW_H && query instanceof GridQuery)) {
      return asked;
    }
    return asked.on(
        new ReorderedGraph(
            asked.graph(),
            // A drawn graph's order is the search's own setting.
            options.ties() == Ties.NAME && !(query instanceof GraphQuery),
            algorithm.usesStack() != (options.ties() == Ties.NEWEST)));
  }

  private CellGrid grid() {
    return ((GridQuery) query).grid();
  }

  private SearchMemory memory(int side) {
    return memories.of(side, problem.graph().size());
  }

  private Journal journal(int side, SearchProblem own) {
    if (steps == null) {
      return Journal.OFF;
    }
    Journal journal = Journal.on(steps, side, own.graph().size());
    sides.add(new RecordedSide(query, own, journal, null));
    return journal;
  }

  private SearchSide side(int side, SearchProblem own, Journal journal) {
    return new SearchSide(own, nodes(side, journal), priorityList(side, journal), journal);
  }

  private Nodes nodes(int side, Journal journal) {
    Nodes nodes = memory(side).nodes();
    nodes.restart(journal);
    return nodes;
  }

  private PriorityList priorityList(int side, Journal journal) {
    return breakingTies(
        options.openList() == OpenListKind.HEAP ? memory(side).heap() : new PlainList(),
        node -> node,
        journal);
  }

  private PriorityList priorityList(PathTree paths, Journal journal) {
    return breakingTies(
        options.openList() == OpenListKind.HEAP ? new BinaryHeap(paths.entries()) : new PlainList(),
        paths::nodeOf,
        journal);
  }

  private PriorityList breakingTies(PriorityList list, IntUnaryOperator nodeOf, Journal journal) {
    breakTies(use(list, journal), options.ties(), nodeOf);
    return list;
  }

  /** Gives a list that has just been restarted its rule for ties. */
  static void breakTies(PriorityList list, Ties ties, IntUnaryOperator nodeOf) {
    switch (ties) {
      case LOW_H -> {}
      case NAME -> list.breakTiesBy((entry, arrival) -> nodeOf.applyAsInt(entry));
      case OLDEST -> list.breakTiesBy((entry, arrival) -> arrival);
      case NEWEST -> list.breakTiesBy((entry, arrival) -> Integer.MAX_VALUE - arrival);
    }
  }

  private <L extends OpenList> L use(L list, Journal journal) {
    list.restart(journal);
    lists.add(list);
    return list;
  }
}
