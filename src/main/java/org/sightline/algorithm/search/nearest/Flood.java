package org.sightline.algorithm.search.nearest;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.Dijkstra;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.BinaryHeap;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.terrain.CellGrid;

/**
 * Lists all that a start can reach, by Dijkstra's algorithm, and finds the cheapest way to the
 * {@link NearestPlace}. It keeps its arrays for the next flood, so it is for one thread only.
 */
public final class Flood {
  private Nodes nodes = new Nodes(0);
  private BinaryHeap open = new BinaryHeap(0);

  /** Whether the nearest place is asked for, and a search has shown that there is no route. */
  public static boolean isWanted(Pathfind options, SearchResult search) {
    return options.nearest() && !search.found() && !search.gaveUp();
  }

  /** Returns the way to the nearest place, if the query asks for it and its search has failed. */
  public Optional<SearchResult> after(Query query, SearchResult search, Recorder recorder) {
    if (!isWanted(query.options(), search)) {
      return Optional.empty();
    }
    if (query instanceof GridQuery onGrid) {
      Point goal = onGrid.grid().scenario().centreOf(onGrid.goal());
      return Optional.of(
          onGrid(onGrid.grid(), onGrid.start(), goal, query.options().moves(), recorder));
    }
    IndexedGraph graph = ((GraphQuery) query).graph();
    List<Point> goals = query.goals().stream().map(goal -> graph.at(query.node(goal))).toList();
    return Optional.of(wayToNearest(query, graph::at, goals, 1, recorder));
  }

  /** Returns the way to the cell nearest a point, which may lie in a wall. */
  public SearchResult onGrid(CellGrid grid, Cell start, Point goal, int moves, Recorder recorder) {
    Scenario map = grid.scenario();
    return wayToNearest(
        new GridQuery(grid, start, start, Pathfind.DEFAULTS.withMoves(moves)),
        cell -> map.centreOf(grid.cell(cell)),
        List.of(goal),
        map.tileSize(),
        recorder);
  }

  private SearchResult wayToNearest(
      Query query,
      IntFunction<Point> position,
      List<Point> goals,
      double cellSize,
      Recorder recorder) {
    SearchProblem problem = query.problem(false);
    int[] order = cheapestFirst(problem.graph(), problem.start());
    BitSet reached = new BitSet();
    IntStream.of(order).forEach(reached::set);
    Reach reach =
        new Reach(
            query instanceof GridQuery ? Reach.Kind.CELL : Reach.Kind.NODE,
            order.length,
            index -> query.place(order[index]),
            index -> position.apply(order[index]),
            place -> query.node(place) >= 0 && reached.get(query.node(place)),
            goals,
            cellSize);
    NearestPlace.Candidate nearest = NearestPlace.choose(reach, recorder);
    int[] way = nodes.pathTo(order[nearest.index()]);
    double cost = query.costOf(way);
    NearestPlace.take(nearest, IntStream.of(way).mapToObj(position).toList(), cost, recorder);
    return new SearchResult(
        query.places(way), cost, order.length, open.comparisons(), open.peak(), false);
  }

  /** Returns the nodes in the order in which Dijkstra's algorithm asks for their edges. */
  private int[] cheapestFirst(Graph graph, int start) {
    if (nodes.capacity() < graph.size()) {
      nodes = new Nodes(graph.size());
      open = new BinaryHeap(graph.size());
    }
    nodes.restart(Journal.OFF);
    open.restart(Journal.OFF);
    Noting noting = new Noting(graph, IntStream.builder());
    Dijkstra.search(
        SearchProblem.uninformed(noting, start, SearchProblem.NO_GOAL), nodes, open, Journal.OFF);
    return noting.expanded().build().toArray();
  }

  private record Noting(Graph graph, IntStream.Builder expanded) implements Graph {
    @Override
    public int size() {
      return graph.size();
    }

    @Override
    public Edges edgesFrom(int node) {
      expanded.add(node);
      return graph.edgesFrom(node);
    }

    @Override
    public Graph reversed() {
      return graph.reversed();
    }
  }
}
