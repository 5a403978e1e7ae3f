package org.sightline.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.SearchableGraph;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.Neighbours;

/** A* between crossings of {@link Roads}, with recording off, beside JGraphT's. */
@State(Scope.Benchmark)
public class RoadSearchBenchmark {
  private static final int PROBLEMS = 12;
  private final Searcher searcher = new Searcher();
  private final List<GraphQuery> queries = new ArrayList<>();
  private final List<int[]> ends = new ArrayList<>();
  private AStarShortestPath<Integer, DefaultWeightedEdge> peer;

  @Setup
  public void build() {
    Scenario roads = Roads.scenario();
    IndexedGraph graph = new IndexedGraph(roads.graph(), false);
    SearchableGraph searchable = new SearchableGraph(graph);
    Integer[] vertices = IntStream.range(0, graph.size()).boxed().toArray(Integer[]::new);
    Graph<Integer, DefaultWeightedEdge> copy = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    Arrays.stream(vertices).forEach(copy::addVertex);
    for (int edge = 0; edge < graph.edgeCount(); edge++) {
      copy.setEdgeWeight(
          copy.addEdge(vertices[graph.from(edge)], vertices[graph.to(edge)]), graph.cost(edge));
    }
    peer =
        new AStarShortestPath<>(
            copy,
            (a, b) -> {
              double dx = graph.x(a) - graph.x(b);
              double dy = graph.y(a) - graph.y(b);
              return Math.sqrt(dx * dx + dy * dy);
            });
    Random random = new Random(2);
    Supplier<String> crossing =
        () -> Roads.crossing(random.nextInt(Roads.SIDE / 10), random.nextInt(Roads.SIDE / 10));
    for (int problem = 0; problem < PROBLEMS; problem++) {
      String start = crossing.get();
      String goal = crossing.get();
      queries.add(
          new GraphQuery(
              searchable,
              start,
              List.of(goal),
              roads.searches().get(0).options(),
              Neighbours.NAME));
      ends.add(new int[] {graph.number(start), graph.number(goal)});
    }
    if (sightline() != jgrapht()) {
      throw new IllegalStateException("The two disagree on the costs");
    }
  }

  @Benchmark
  public double sightline() {
    return queries.stream().mapToDouble(query -> searcher.search(query, Recorder.OFF).cost()).sum();
  }

  @Benchmark
  public double jgrapht() {
    return ends.stream().mapToDouble(pair -> peer.getPathWeight(pair[0], pair[1])).sum();
  }

  static void measure(Report report) throws RunnerException {
    double own = new Timing(RoadSearchBenchmark.class, "sightline").millis() / PROBLEMS;
    double other = new Timing(RoadSearchBenchmark.class, "jgrapht").millis() / PROBLEMS;
    report.atLeast(
        "A* on 250,000 nodes, recording off, against JGraphT",
        3,
        other / own,
        "×",
        Report.against(own, other, "ms"));
  }
}
