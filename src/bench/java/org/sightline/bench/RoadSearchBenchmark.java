package org.sightline.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.ALTAdmissibleHeuristic;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.SearchableGraph;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.Neighbours;
import org.sightline.world.heuristic.Heuristic;

/** A* between crossings of {@link Roads}, with recording off, beside JGraphT's. */
@State(Scope.Benchmark)
public class RoadSearchBenchmark {
  private static final int PROBLEMS = 12;

  /** Whether both are guided by the same landmarks, and not by the straight line. */
  @Param("false")
  public boolean landmarks;

  private final Searcher searcher = new Searcher();
  private final List<GraphQuery> queries = new ArrayList<>();
  private final List<int[]> ends = new ArrayList<>();
  private AStarShortestPath<Integer, DefaultWeightedEdge> peer;
  private SearchableGraph searchable;
  private Graph<Integer, DefaultWeightedEdge> copy;

  @Setup
  public void build() {
    layOut();
    peer = new AStarShortestPath<>(copy, landmarks ? peersLandmarks() : this::straightLine);
    for (int i = 0; i < PROBLEMS; i++) {
      if (searcher.search(queries.get(i), Recorder.OFF).cost()
          != peer.getPathWeight(ends.get(i)[0], ends.get(i)[1])) {
        throw new IllegalStateException("The two disagree on the cost of problem " + i);
      }
    }
  }

  private void layOut() {
    IndexedGraph graph = new IndexedGraph(Roads.scenario().graph(), false);
    searchable = new SearchableGraph(graph);
    Integer[] vertices = IntStream.range(0, graph.size()).boxed().toArray(Integer[]::new);
    copy = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    Arrays.stream(vertices).forEach(copy::addVertex);
    for (int edge = 0; edge < graph.edgeCount(); edge++) {
      copy.setEdgeWeight(
          copy.addEdge(vertices[graph.from(edge)], vertices[graph.to(edge)]), graph.cost(edge));
    }
    Pathfind options =
        Pathfind.DEFAULTS.withHeuristic(landmarks ? Heuristic.LANDMARKS : Heuristic.EUCLIDEAN);
    Random random = new Random(2);
    Supplier<String> crossing =
        () -> Roads.crossing(random.nextInt(Roads.SIDE / 10), random.nextInt(Roads.SIDE / 10));
    for (int problem = 0; problem < PROBLEMS; problem++) {
      String start = crossing.get();
      String goal = crossing.get();
      queries.add(new GraphQuery(searchable, start, List.of(goal), options, Neighbours.NAME));
      ends.add(new int[] {graph.number(start), graph.number(goal)});
    }
  }

  private double straightLine(int from, int to) {
    double dx = searchable.indexed().x(from) - searchable.indexed().x(to);
    double dy = searchable.indexed().y(from) - searchable.indexed().y(to);
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** JGraphT does not choose landmarks, so it is given the nodes that Sightline chose. */
  private ALTAdmissibleHeuristic<Integer, DefaultWeightedEdge> peersLandmarks() {
    Landmarks chosen = queries.get(0).landmarks();
    return new ALTAdmissibleHeuristic<>(
        copy,
        IntStream.range(0, chosen.count()).mapToObj(chosen::node).collect(Collectors.toSet()));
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

  static void measureLandmarks(Report report) throws RunnerException {
    // One JVM for each, since JGraphT is slow to fill its tables.
    double own =
        new Timing(RoadSearchBenchmark.class, "sightline").with("landmarks", true).millis(1)[0]
            / PROBLEMS;
    double other =
        new Timing(RoadSearchBenchmark.class, "jgrapht").with("landmarks", true).millis(1)[0]
            / PROBLEMS;
    report.atLeast(
        "A* with landmarks on 250,000 nodes, against JGraphT with its ALT heuristic",
        3,
        other / own,
        "×",
        Report.against(own, other, "ms") + "; " + beforehand());
  }

  private static String beforehand() {
    RoadSearchBenchmark roads = new RoadSearchBenchmark();
    roads.layOut();
    long began = System.nanoTime();
    Landmarks chosen = roads.queries.get(0).landmarks();
    long between = System.nanoTime();
    roads.peersLandmarks();
    return "beforehand "
        + Report.against((between - began) / 1e6, (System.nanoTime() - between) / 1e6, "ms")
        + ", and "
        + Report.number(chosen.bytes() / 1e6)
        + " MB for "
        + chosen.count()
        + " landmarks";
  }
}
