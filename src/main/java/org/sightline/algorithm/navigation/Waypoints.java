package org.sightline.algorithm.navigation;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.NodeNames;
import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.terrain.GroundCosts;
import org.sightline.world.terrain.Terrain;

/** The scenario's own graph, with those of its edges along which a body can drive. */
public final class Waypoints implements Network {
  private static final Listing CODE = new Listing("waypoint graph");
  public static final Line CLEAR =
      CODE.text("for each edge that is drawn")
          .step(
              "  if it has a clear run: keep it",
              "The body fits all the way from {1} to {2}, so that edge is kept, at a cost of"
                  + " {3}{4}.");
  public static final Line BLOCKED =
      CODE.step(
          "  else leave it out",
          "The body does not fit all the way from {1} to {2}, so that edge is left out.");
  private static final Line DONE =
      CODE.step("those are the edges", "The waypoint graph has {0} and {1}.");

  private final Scenario scenario;
  private final Clearance clearance;
  private final PointGraph graph;
  private final FrameTrace construction;

  Waypoints(Terrain terrain, Clearance clearance) {
    this.clearance = clearance;
    scenario = terrain.scenario();
    IndexedGraph drawn =
        terrain.graph().orElseGet(() -> new IndexedGraph(DrawnGraph.DEFAULTS, true));
    Recorder recorder = Recorder.on();
    graph = keepClearEdges(drawn, recorder);
    recorder.step(
        DONE, Narration.count(graph.size(), "node"), Narration.count(graph.edgeCount(), "edge"));
    construction = recorder.trace();
  }

  private PointGraph keepClearEdges(IndexedGraph drawn, Recorder recorder) {
    NodeNames names =
        new NodeNames() {
          @Override
          public String name(int node) {
            return drawn.node(node).id();
          }

          @Override
          public int number(String name) {
            return drawn.number(name);
          }
        };
    EdgeList edges = new EdgeList();
    for (int edge = 0; edge < drawn.edgeCount(); edge++) {
      Cancellation.check();
      int from = drawn.from(edge);
      int to = drawn.to(edge);
      Segment run = new Segment(drawn.at(from), drawn.at(to));
      if (clearance.isClear(run.from(), run.to())) {
        double cost = drawn.isMeasured(edge) ? GroundCosts.along(scenario, run) : drawn.cost(edge);
        if (drawn.drawn().directed()) {
          edges.add(from, to, cost);
        } else {
          edges.addBothWays(from, to, cost);
        }
        recorder.step(
            CLEAR,
            run,
            names.name(from),
            names.name(to),
            cost,
            drawn.isMeasured(edge) && cost > run.length() + 1e-6
                ? ", which counts the costly ground under it"
                : "");
      } else {
        recorder.step(BLOCKED, run, names.name(from), names.name(to));
      }
    }
    return edges.graph(
        IntStream.range(0, drawn.size()).mapToObj(drawn::at).toList(), names, scenario.bounds());
  }

  @Override
  public PointGraph graph() {
    return graph;
  }

  @Override
  public FrameTrace construction() {
    return construction;
  }

  @Override
  public Optional<PointQuery> query(Trip trip, Pathfind options) {
    OptionalDouble direct =
        clearance.canFinish(trip.from(), trip)
            ? OptionalDouble.of(GroundCosts.along(scenario, new Segment(trip.from(), trip.to())))
            : OptionalDouble.empty();
    return Optional.of(
        new PointQuery(
            graph,
            end(trip.from(), node -> clearance.isClear(trip.from(), node)),
            end(trip.to(), node -> clearance.canFinish(node, trip)),
            direct,
            options));
  }

  @Override
  public List<Point> placesInReach(Point start, Point goal) {
    BitSet reached = new BitSet();
    Deque<Integer> todo =
        new ArrayDeque<>(end(start, node -> clearance.isClear(start, node)).joins().keySet());
    todo.forEach(reached::set);
    while (!todo.isEmpty()) {
      for (Edges edge = graph.edges().edgesFrom(todo.pop()); edge.next(); ) {
        if (!reached.get(edge.to())) {
          reached.set(edge.to());
          todo.push(edge.to());
        }
      }
    }
    return IntStream.range(0, graph.size())
        .filter(reached::get)
        .mapToObj(graph.points()::get)
        .toList();
  }

  @Override
  public Beforehand beforehand() {
    return new Beforehand(
        "a waypoint graph of " + Narration.count(graph.edgeCount(), "edge"),
        0,
        Footprint.of(graph) + Footprint.of(construction));
  }

  private PointQuery.End end(Point at, Predicate<Point> joins) {
    Map<Integer, Double> costs = new HashMap<>();
    for (int node = 0; node < graph.size(); node++) {
      Point point = graph.points().get(node);
      if (joins.test(point)) {
        costs.put(node, GroundCosts.along(scenario, new Segment(at, point)));
      }
    }
    return new PointQuery.End(at, costs);
  }
}
