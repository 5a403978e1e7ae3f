package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jgrapht.alg.shortestpath.BellmanFordShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.sightline.Graphs;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.SearchTable;
import org.sightline.algorithm.search.recording.SearchTree;
import org.sightline.api.Place;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.OpenListKind;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Ties;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.Neighbours;

/**
 * Every search of a drawn graph, against JGraphT. Costs are tenths, which JGraphT gets as whole
 * numbers.
 */
class DrawnGraphProperties {
  private static final List<String> IDS = List.of("S", "G", "A", "B", "C", "D", "E");

  /** With loops, parallel edges, edges of cost 0, one or two goals, and any h. */
  @Provide
  Arbitrary<DrawnGraph> graphs() {
    Arbitrary<GraphEdge> edge =
        Combinators.combine(
                Arbitraries.of(IDS),
                Arbitraries.of(IDS),
                Arbitraries.integers().between(0, 6).map(tenths -> tenths / 10.0))
            .as(GraphEdge::new);
    return Combinators.combine(
            Arbitraries.of(true, false),
            Arbitraries.of(List.of("G"), List.of("G", "E")),
            Arbitraries.integers().between(0, 8).list().ofSize(IDS.size()),
            edge.list().ofMinSize(5).ofMaxSize(16))
        .as(
            (directed, goals, h, edges) ->
                new DrawnGraph(
                    directed,
                    "S",
                    goals,
                    IntStream.range(0, IDS.size())
                        .mapToObj(i -> GraphNode.named(IDS.get(i)).withH(h.get(i) / 10.0))
                        .toList(),
                    edges));
  }

  private static List<GraphEdge> arcs(DrawnGraph graph) {
    return graph.edges().stream()
        .flatMap(
            edge ->
                graph.directed()
                    ? Stream.of(edge)
                    : Stream.of(edge, new GraphEdge(edge.to(), edge.from(), edge.cost())))
        .filter(edge -> !edge.from().equals(edge.to()))
        .toList();
  }

  /** To the nearest goal, in tenths or in edges. */
  private static double left(DrawnGraph graph, String from, boolean byEdges) {
    var peer =
        new DirectedWeightedPseudograph<String, DefaultWeightedEdge>(DefaultWeightedEdge.class);
    IDS.forEach(peer::addVertex);
    arcs(graph)
        .forEach(
            edge ->
                peer.setEdgeWeight(
                    peer.addEdge(edge.from(), edge.to()), byEdges ? 1 : tenths(edge.cost())));
    return graph.goals().stream()
        .mapToDouble(new BellmanFordShortestPath<>(peer).getPaths(from)::getWeight)
        .min()
        .orElseThrow();
  }

  private static double tenths(double number) {
    return Math.rint(number * 10);
  }

  private static DrawnGraph admissible(DrawnGraph graph) {
    return graph.withNodes(
        graph.nodes().stream()
            .map(node -> node.withH(Math.min(node.h(), left(graph, node.id(), false) / 10)))
            .toList());
  }

  @Property(seed = "1", tries = 300)
  void eachSearchKeepsItsPromiseAndNarratesEveryStep(
      @ForAll("graphs") DrawnGraph drawn,
      @ForAll Algorithm algorithm,
      @ForAll Ties ties,
      @ForAll OpenListKind list,
      @ForAll boolean treeIfDeepening) {
    Assume.that(algorithm.searchesAnyGraph());
    DrawnGraph graph = admissible(drawn);
    Pathfind options =
        Pathfind.DEFAULTS
            .withAlgorithm(algorithm)
            .withTies(ties)
            .withOpenList(list)
            .withReopen(true)
            .withTree(treeIfDeepening && algorithm.deepens());
    RecordedSearch search = Graphs.search(graph, options);
    SearchResult result = search.result();
    assertThat(result).isEqualTo(new Searcher().search(Graphs.query(graph, options), Recorder.OFF));
    assertThat(result.gaveUp()).isFalse();
    assertThat(result.found()).isEqualTo(Double.isFinite(left(graph, "S", false)));
    if (algorithm == Algorithm.BFS || algorithm == Algorithm.IDDFS) {
      assertThat(result.found() ? result.places().size() - 1 : Double.POSITIVE_INFINITY)
          .isEqualTo(left(graph, "S", true));
    } else if (!algorithm.countsEdges()) {
      assertThat(tenths(result.cost())).isEqualTo(left(graph, "S", false));
    }
    for (int step = 0; step < search.size(); step++) {
      assertThat(search.step(step).narration()).doesNotContain("cell", "{");
      assertThat(search.lineAt(step).code()).isNotEmpty();
      assertThat(search.pathAt(step).size()).isLessThanOrEqualTo(result.places().size());
      assertThat(SearchTree.at(search, step).branches()).isNotEmpty();
    }
    assertThat(new SearchTable(search).rows()).hasSize(result.expanded() + 1);
  }

  @Property(seed = "2", tries = 200)
  void theOpenListThatIsShownGivesWhatIsExpandedNext(
      @ForAll("graphs") DrawnGraph graph, @ForAll Ties ties, @ForAll boolean reopen) {
    RecordedSearch search =
        Graphs.search(graph, Pathfind.DEFAULTS.withTies(ties).withReopen(reopen));
    for (int expansion = 0; expansion < search.result().expanded(); expansion++) {
      int step = search.stepOfExpansion(expansion);
      assertThat(search.openListAt(step - 1).bestFirst().get(0).place())
          .isEqualTo(search.placeAt(step));
    }
  }

  @Property(seed = "3", tries = 200)
  void aHeuristicIsJudgedByTheDefinitions(@ForAll("graphs") DrawnGraph graph) {
    HeuristicReport report = Graphs.query(graph, Pathfind.DEFAULTS).report();
    ToDoubleFunction<String> h = id -> tenths(graph.node(id).orElseThrow().h());
    List<String> over =
        IDS.stream().filter(id -> h.applyAsDouble(id) > left(graph, id, false)).toList();
    List<String> steep =
        arcs(graph).stream()
            .filter(
                edge ->
                    h.applyAsDouble(edge.from()) > tenths(edge.cost()) + h.applyAsDouble(edge.to()))
            .map(edge -> edge.from() + edge.to())
            .distinct()
            .toList();
    assertThat(report.overestimated().map(Place::toString))
        .containsExactlyInAnyOrderElementsOf(over);
    assertThat(report.inconsistencies().map(edge -> "" + edge.from() + edge.to()))
        .containsExactlyInAnyOrderElementsOf(steep);
    assertThat(report.isAdmissible()).isEqualTo(over.isEmpty());
    assertThat(report.isConsistent())
        .isEqualTo(
            steep.isEmpty() && graph.goals().stream().allMatch(goal -> h.applyAsDouble(goal) == 0));
  }

  @Property(seed = "26")
  void listedNeighboursKeepTheEdgesOrderAndTheCheapestCost(@ForAll("graphs") DrawnGraph graph) {
    SearchableGraph searchable = new SearchableGraph(new IndexedGraph(graph, false));
    Pathfind options = Pathfind.DEFAULTS.withAlgorithm(Algorithm.BIDIRECTIONAL);
    GraphQuery listed = GraphQuery.of(searchable, options, Neighbours.LISTED).orElseThrow();
    for (String id : IDS) {
      assertThat(listed.neighboursOf(listed.graph().number(id)))
          .map(Place::toString)
          .filteredOn(other -> !other.equals(id))
          .isEqualTo(
              arcs(graph).stream()
                  .filter(arc -> arc.from().equals(id))
                  .map(GraphEdge::to)
                  .distinct()
                  .toList());
    }
    assertThat(new Searcher().search(listed, Recorder.OFF).cost())
        .isEqualTo(Graphs.search(graph, options).result().cost());
  }
}
