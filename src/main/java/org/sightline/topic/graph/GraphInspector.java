package org.sightline.topic.graph;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.nearest.Flood;
import org.sightline.algorithm.search.query.Comparison;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.Listings;
import org.sightline.algorithm.search.query.SearchableGraph;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.simulation.Position;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Recorder;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.Terrain;

/** The searches of a scenario's graph as a run of one frame, with a lane for each. */
public final class GraphInspector implements Debuggee {
  private final Terrain terrain;
  private final Scenario scenario;
  private final Searcher searcher = new Searcher();
  private final Flood flood = new Flood();
  private final Map<GraphSearch, Optional<GraphQuery>> queries = new HashMap<>();
  private final Map<GraphSearch, FrameTrace> traces = new HashMap<>();
  private @Nullable SearchableGraph graph;

  public GraphInspector(Scenario scenario) {
    this.scenario = scenario;
    terrain = new Terrain(scenario);
  }

  @Override
  public Debuggee after(Scenario edited, StudentProgram code) {
    if (edited.equals(scenario)) {
      return this;
    }
    GraphInspector next = new GraphInspector(edited);
    // The graph holds the landmarks' tables, which an edit of a search alone leaves true.
    next.graph = edited.withSearches(scenario.searches()).equals(scenario) ? graph : null;
    return next;
  }

  @Override
  public Moment at(Position position, @Nullable String lane) {
    GraphSearch watched = searchOf(lane);
    Moment leader = moment(position, watched);
    return leader.withPanes(
        compared()
            .map(
                other -> other.equals(watched) ? leader : moment(keepingPace(leader, other), other))
            .toList());
  }

  private Stream<GraphSearch> compared() {
    return scenario.compared().stream().map(scenario.searches()::get);
  }

  private Position keepingPace(Moment leader, GraphSearch other) {
    SearchMoment ahead = leader.search();
    if (ahead == null && !leader.isFrameEnd()) {
      // The leader is still choosing its landmarks.
      return new Position(leader.frame(), 0);
    }
    return ahead == null || leader.isFrameEnd()
        ? leader.position()
        : SearchMoment.in(frameRecord(1, other), Position.LAST)
            .map(
                own ->
                    own.positionOf(
                        Comparison.keepingPace(ahead.search(), ahead.step(), own.search())))
            .orElseThrow();
  }

  private Moment moment(Position position, GraphSearch search) {
    FrameRecord frameRecord = frameRecord(position.frame(), search);
    int index = frameRecord.indexOf(position);
    GraphQuery query = queryOf(search).orElse(null);
    if (query != null) {
      // Worked out here, away from the thread that draws it.
      query.report();
    }
    return new Moment(
        terrain,
        -1,
        new Moment.Subject(search.id(), Listings.of(search.options(), true)),
        frameRecord,
        index,
        frameRecord,
        index < 0 ? null : SearchMoment.in(frameRecord, index).orElse(null),
        query,
        null,
        Map.of(),
        index < 0 ? advice() : frameRecord.trace().step(index).narration(),
        List.of());
  }

  private String advice() {
    DrawnGraph drawn = requireNonNull(scenario.graph());
    if (drawn.nodes().isEmpty()) {
      return "Pick Node and click to add nodes, or paste lines such as “S A 3”.";
    }
    if (drawn.start() == null) {
      return "Pick Start, and click the node at which the search begins.";
    }
    return drawn.goals().isEmpty()
        ? "Join the nodes with Edge. Then pick Goal, and click a node to search for."
        : "The search is ready. Press Play to watch, or step to follow one decision at a time.";
  }

  @Override
  public FrameRecord frameRecord(int frame, @Nullable String lane) {
    return frameRecord(frame, searchOf(lane));
  }

  private FrameRecord frameRecord(int frame, GraphSearch search) {
    World start = World.withoutTanks(scenario);
    return frame == 0
        ? new FrameRecord(start, start, FrameTrace.EMPTY)
        : FrameRecord.still(start, traceOf(search));
  }

  private FrameTrace traceOf(GraphSearch search) {
    return traces.computeIfAbsent(
        search,
        unrun -> {
          Recorder recorder = Recorder.on();
          queryOf(search).ifPresent(query -> run(query, recorder));
          return recorder.trace();
        });
  }

  private void run(GraphQuery query, Recorder recorder) {
    if (query.usesHeuristic() && query.options().heuristic() == Heuristic.LANDMARKS) {
      recorder.include(query.landmarks());
    }
    flood.after(query, searcher.search(query, recorder), recorder);
  }

  private Optional<GraphQuery> queryOf(GraphSearch search) {
    SearchableGraph searchable =
        graph == null ? new SearchableGraph(terrain.graph().orElseThrow()) : graph;
    graph = searchable;
    return queries.computeIfAbsent(
        search, unasked -> GraphQuery.of(searchable, search.options(), search.neighbours()));
  }

  /** A comparison is led by its longest search, so that the timeline covers all the others. */
  private GraphSearch searchOf(@Nullable String lane) {
    return scenario.searches().stream()
        .filter(search -> search.id().equals(lane))
        .findFirst()
        .or(() -> compared().max(Comparator.comparingInt(this::expandedBy)))
        .orElse(scenario.searches().get(0));
  }

  private int expandedBy(GraphSearch search) {
    return traceOf(search).size() == 0
        ? 0
        : SearchMoment.in(frameRecord(1, search), Position.LAST)
            .orElseThrow()
            .search()
            .result()
            .expanded();
  }

  @Override
  public Overview overview() {
    return new Overview(
        0,
        1,
        true,
        false,
        scenario.searches().stream()
            .map(
                search ->
                    new Lane(search.id(), List.of(), List.of(new Lane.Stretch(0, Status.ACTIVE))))
            .toList());
  }
}
