package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.sightline.Maps;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.geometry.Point;
import org.sightline.trace.Recorder;
import org.sightline.trace.Trace;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

/** The landmarks heuristic, on grids with costly ground and pockets, and on one-way graphs. */
class LandmarkProperties {
  private static final List<String> IDS = List.of("S", "G", "A", "B", "C", "D", "E", "F", "H");

  private final Searcher searcher = new Searcher();

  /** Some landmarks are put by hand, on walls and off the map too. */
  private static Pathfind withLandmarks(Pathfind options, Random random) {
    return options
        .withHeuristic(Heuristic.LANDMARKS)
        .withLandmarks(random.nextInt(4) == 0 ? null : 1 + random.nextInt(12))
        .withLandmarksAt(
            Stream.generate(() -> new Point(random.nextInt(900) - 50, random.nextInt(700) - 50))
                .limit(random.nextInt(3))
                .toList());
  }

  @Provide
  Arbitrary<GridQuery> grids() {
    return Combinators.combine(Queries.upTo(20, 14), Arbitraries.longs())
        .as((query, seed) -> Queries.with(query, withLandmarks(query.options(), new Random(seed))));
  }

  /** With loops, dead ends, edges of cost 0, and one or two goals. */
  @Provide
  Arbitrary<GraphQuery> graphs() {
    return Arbitraries.longs().map(Random::new).map(LandmarkProperties::graph);
  }

  private static GraphQuery graph(Random random) {
    Supplier<String> id = () -> IDS.get(random.nextInt(IDS.size()));
    boolean lengths = random.nextInt(3) == 0;
    DrawnGraph drawn =
        new DrawnGraph(
            random.nextBoolean(),
            "S",
            random.nextBoolean() ? List.of("G") : List.of("G", "E"),
            IDS.stream()
                .map(
                    name ->
                        GraphNode.named(name)
                            .withAt(new Point(random.nextInt(600), random.nextInt(400))))
                .toList(),
            Stream.generate(
                    () ->
                        new GraphEdge(
                            id.get(), id.get(), lengths ? null : random.nextInt(30) / 10.0))
                .limit(4 + random.nextInt(18))
                .toList());
    return GraphQuery.of(
            new SearchableGraph(new IndexedGraph(drawn, lengths)),
            withLandmarks(Pathfind.DEFAULTS, random))
        .orElseThrow();
  }

  /** Allows nothing for rounding, unlike a {@link HeuristicReport}. */
  private static void assertConsistent(SearchProblem problem) {
    problem.goals().forEach(goal -> assertThat(problem.h(goal)).isZero());
    for (int node = 0; node < problem.graph().size(); node++) {
      for (Edges edge = problem.graph().edgesFrom(node); edge.next(); ) {
        assertThat(problem.h(node)).isLessThanOrEqualTo(edge.cost() + problem.h(edge.to()));
      }
    }
  }

  @Property(seed = "1", tries = 150)
  void onAGridItIsConsistentBothWaysAndNeverBelowThePlainDistance(
      @ForAll("grids") GridQuery query) {
    SearchProblem forward = query.problem(false);
    assertConsistent(forward);
    assertConsistent(query.backward(forward));
    SearchProblem plain = Queries.with(query, query.options().withHeuristic(null)).problem(false);
    assertThat(IntStream.range(0, query.grid().size()).filter(query.grid()::isOpen))
        .allMatch(cell -> forward.h(cell) >= plain.h(cell));
  }

  @Property(seed = "2", tries = 200)
  void onAGridTheOptimalSearchesStayOptimal(@ForAll("grids") GridQuery query) {
    double best = Queries.cheapest(query);
    boolean costly = query.grid().scenario().tiles().hasCostlyGround();
    for (Algorithm algorithm :
        List.of(
            Algorithm.ASTAR,
            Algorithm.BIDIRECTIONAL,
            Algorithm.DSTAR_LITE,
            costly ? Algorithm.ASTAR : Algorithm.JPS)) {
      Pathfind options = query.options().withAlgorithm(algorithm);
      assertThat(searcher.search(query.grid(), query.start(), query.goal(), options).cost())
          .as("%s", algorithm)
          .isCloseTo(best, within(1e-9));
    }
  }

  /** On costly ground one move can raise f by much more than it can with a plain distance. */
  @Property(seed = "3", tries = 200)
  void bucketsExpandWhatTheHeapDoes(@ForAll long seed) {
    Random random = new Random(seed);
    Supplier<String> row =
        () ->
            random
                .ints(24, 0, 5)
                .mapToObj(i -> "" + "999.#".charAt(i))
                .collect(Collectors.joining());
    Scenario map = Maps.of(Stream.generate(row).limit(24).toArray(String[]::new));
    GridQuery query =
        new GridQuery(
            new CellGrid(map),
            Maps.openCell(random, map),
            Maps.openCell(random, map),
            Pathfind.DEFAULTS.withHeuristic(Heuristic.LANDMARKS));
    SearchResult heap = searcher.search(query, Recorder.OFF);
    SearchResult buckets =
        searcher.search(query.grid(), query.start(), query.goal(), query.options());
    assertThat(buckets.places()).isEqualTo(heap.places());
    assertThat(buckets.expanded()).isEqualTo(heap.expanded());
  }

  @Property(seed = "4", tries = 400)
  void onAGraphItIsConsistentAndFindsWhatDijkstraDoes(@ForAll("graphs") GraphQuery query) {
    assertConsistent(query.problem(false));
    SearchableGraph graph = new SearchableGraph(query.graph());
    double best =
        searcher
            .search(
                GraphQuery.of(graph, Pathfind.DEFAULTS.withAlgorithm(Algorithm.DIJKSTRA))
                    .orElseThrow(),
                Recorder.OFF)
            .cost();
    for (Algorithm algorithm : List.of(Algorithm.ASTAR, Algorithm.IDASTAR)) {
      GraphQuery guided =
          GraphQuery.of(graph, query.options().withAlgorithm(algorithm)).orElseThrow();
      assertThat(searcher.search(guided, Recorder.OFF).cost()).isEqualTo(best);
    }
  }

  @Property(seed = "5", tries = 30)
  void everyStepHasItsSentence(
      @ForAll("grids") GridQuery onGrid, @ForAll("graphs") GraphQuery onGraph) {
    GridQuery bothWays =
        Queries.with(onGrid, onGrid.options().withAlgorithm(Algorithm.BIDIRECTIONAL));
    for (Trace trace :
        List.of(
            onGrid.landmarks(),
            onGraph.landmarks(),
            searcher.record(onGrid),
            searcher.record(bothWays),
            searcher.record(onGraph))) {
      for (int step = 0; step < trace.size(); step++) {
        assertThat(trace.step(step).narration()).endsWith(".").doesNotContain("{");
      }
    }
  }
}
