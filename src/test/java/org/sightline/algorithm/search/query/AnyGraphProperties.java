package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.sightline.MapArbitraries;
import org.sightline.algorithm.search.AStar;
import org.sightline.algorithm.search.Bidirectional;
import org.sightline.algorithm.search.BreadthFirst;
import org.sightline.algorithm.search.DepthFirst;
import org.sightline.algorithm.search.Dijkstra;
import org.sightline.algorithm.search.Greedy;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.SearchSide;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.ChangeLog;
import org.sightline.algorithm.search.journal.Field;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.StepLog;
import org.sightline.algorithm.search.openlist.BinaryHeap;
import org.sightline.algorithm.search.openlist.NodeQueue;
import org.sightline.algorithm.search.openlist.NodeStack;
import org.sightline.algorithm.search.openlist.PlainList;
import org.sightline.algorithm.search.query.ArcGraph.Arc;

/** The searches on directed graphs that are not grids, from node 0 to node 1, against JGraphT. */
class AnyGraphProperties {
  private static final int START = 0;
  private static final int GOAL = 1;

  /** Above any path's cost, for the h of a node with no way to the goal. */
  private static final long FAR = 1_000_000;

  @Provide
  Arbitrary<ArcGraph> graphs() {
    return Arbitraries.integers()
        .between(2, 40)
        .flatMap(
            size -> {
              Arbitrary<Integer> node = MapArbitraries.evenly(0, size - 1);
              return Combinators.combine(node, node, MapArbitraries.evenly(0, 20))
                  .as(Arc::new)
                  .list()
                  .ofMaxSize(5 * size)
                  .withSizeDistribution(RandomDistribution.uniform())
                  .map(arcs -> new ArcGraph(size, arcs));
            });
  }

  private static DirectedWeightedPseudograph<Integer, DefaultWeightedEdge> peer(ArcGraph graph) {
    var peer =
        new DirectedWeightedPseudograph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class);
    IntStream.range(0, graph.size()).forEach(peer::addVertex);
    graph.arcs().forEach(arc -> peer.setEdgeWeight(peer.addEdge(arc.from(), arc.to()), arc.cost()));
    return peer;
  }

  /** A share of the true cost, rounded down, is a consistent heuristic when costs are whole. */
  private static SearchProblem informed(ArcGraph graph, int start, int goal, int percent) {
    var toGoal = new DijkstraShortestPath<>(peer(graph.reversed())).getPaths(goal);
    return new SearchProblem(
        graph,
        start,
        goal,
        node -> ((long) Math.min(toGoal.getWeight(node), FAR)) * percent / 100,
        SearchProblem.UNWEIGHTED);
  }

  private static SearchSide side(SearchProblem problem) {
    int size = problem.graph().size();
    return new SearchSide(problem, new Nodes(size), new BinaryHeap(size), Journal.OFF);
  }

  private static void assertAsCheapAsThePeers(ArcGraph graph, int[] path) {
    GraphPath<Integer, ?> best = DijkstraShortestPath.findPathBetween(peer(graph), START, GOAL);
    if (best == null) {
      assertThat(path).isEmpty();
    } else {
      assertThat(path).startsWith(START).endsWith(GOAL);
      assertThat((double) graph.costOf(path)).isEqualTo(best.getWeight());
    }
  }

  @Property(seed = "1", tries = 300)
  void aStarDijkstraAndBidirectionalFindACheapestPath(
      @ForAll("graphs") ArcGraph graph, @ForAll @IntRange(max = 100) int percent) {
    SearchProblem problem = informed(graph, START, GOAL, percent);
    int size = graph.size();
    assertAsCheapAsThePeers(
        graph, AStar.search(problem, new Nodes(size), new BinaryHeap(size), false, Journal.OFF));
    assertAsCheapAsThePeers(
        graph, Dijkstra.search(problem, new Nodes(size), new PlainList(), Journal.OFF));
    assertAsCheapAsThePeers(
        graph,
        Bidirectional.search(
            side(problem), side(informed(graph.reversed(), GOAL, START, percent))));
  }

  @Property(seed = "2", tries = 300)
  void breadthFirstFindsTheFewestEdges(@ForAll("graphs") ArcGraph graph) {
    GraphPath<Integer, ?> best = BFSShortestPath.findPathBetween(peer(graph), START, GOAL);
    int[] path =
        BreadthFirst.search(
            SearchProblem.uninformed(graph, START, GOAL),
            new Nodes(graph.size()),
            new NodeQueue(),
            Journal.OFF);
    assertThat(path).hasSize(best == null ? 0 : best.getLength() + 1);
    assertThat(graph.costOf(path)).isNotNegative();
  }

  @Property(seed = "3", tries = 300)
  void depthFirstAndGreedyFindAPathIfThereIsOne(@ForAll("graphs") ArcGraph graph) {
    GraphPath<Integer, ?> best = DijkstraShortestPath.findPathBetween(peer(graph), START, GOAL);
    SearchProblem problem = informed(graph, START, GOAL, 50);
    int size = graph.size();
    for (int[] path :
        List.of(
            DepthFirst.search(problem, new Nodes(size), new NodeStack(), Journal.OFF),
            Greedy.search(problem, new Nodes(size), new BinaryHeap(size), Journal.OFF))) {
      if (best == null) {
        assertThat(path).isEmpty();
      } else {
        assertThat(path).startsWith(START).endsWith(GOAL).doesNotHaveDuplicates();
        assertThat((double) graph.costOf(path)).isGreaterThanOrEqualTo(best.getWeight());
      }
    }
  }

  @Property(seed = "4", tries = 100)
  void theJournalHasEachClosedNodesTrueCost(@ForAll("graphs") ArcGraph graph) {
    StepLog steps = new StepLog();
    Journal journal = Journal.on(steps, 0, graph.size());
    Nodes nodes = new Nodes(graph.size());
    nodes.restart(journal);
    BinaryHeap open = new BinaryHeap(graph.size());
    open.restart(journal);
    AStar.search(informed(graph, START, GOAL, 50), nodes, open, false, journal);

    var fromStart = new DijkstraShortestPath<>(peer(graph)).getPaths(START);
    ChangeLog changes = journal.changes();
    assertThat(steps.expandedBy(steps.size())).isEqualTo(open.removed()).isPositive();
    for (int expansion = 0; expansion < open.removed(); expansion++) {
      int step = steps.stepOfExpansion(expansion);
      int node = steps.nodeAt(step);
      int change = changes.lastTo(node, changes.lastBy(step));
      assertThat(changes.kind(change)).isEqualTo(Change.CLOSED);
      assertThat(changes.value(change, Field.G)).hasValue((long) fromStart.getWeight(node));
    }
  }

  /** No search here reopens a node yet, so this one is written by hand. */
  @Example
  void theJournalKeepsEveryValueOfANodeThatIsReopened() {
    Journal journal = Journal.on(new StepLog(), 0, 8);
    journal.write(5, Field.G, 9);
    journal.write(5, Field.PARENT, Nodes.NO_PARENT);
    journal.mark(5, Change.OPENED);
    journal.step(AStar.NEW, 5);
    journal.mark(5, Change.CLOSED);
    journal.step(AStar.EXPAND, 5);
    journal.write(5, Field.G, 4);
    journal.mark(5, Change.OPENED);
    journal.step(AStar.NEW, 5);

    ChangeLog changes = journal.changes();
    int[] afterEachStep = IntStream.range(0, 3).map(changes::lastBy).toArray();
    assertThat(IntStream.of(afterEachStep).mapToObj(asOf -> changes.isClosed(5, asOf)))
        .containsExactly(false, true, false);
    assertThat(
            IntStream.of(afterEachStep)
                .mapToLong(asOf -> changes.value(changes.lastTo(5, asOf), Field.G).orElseThrow()))
        .containsExactly(9L, 9L, 4L);
    assertThat(changes.value(afterEachStep[2], Field.PARENT)).hasValue(Nodes.NO_PARENT);
    assertThat(changes.value(afterEachStep[2], Field.F)).isEmpty();
  }
}
