package org.sightline.topic.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.algorithm.search.query.OrderingKey;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Label;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.scene.Tags;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.search.SearchRoles;
import org.sightline.topic.search.SearchStates;
import org.sightline.topic.search.landmark.LandmarkOverlay;
import org.sightline.trace.Narration;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.NodeName;
import org.sightline.world.heuristic.Heuristic;

/** Draws a graph and its search: as pixels from far away, and closer up as shapes with labels. */
final class GraphOverlay {
  private final Sketch sketch;
  private final GraphView view;
  private final IndexedGraph graph;
  private final List<GraphView.Curve> curves;
  private final @Nullable GraphQuery query;
  private final @Nullable RecordedSearch search;
  private final int step;
  private final Moment moment;

  private GraphOverlay(Sketch sketch, GraphView view, Moment moment) {
    this.sketch = sketch;
    this.view = view;
    this.moment = moment;
    graph = view.graph();
    curves = view.isClose() ? view.curves() : List.of();
    query = moment.graphQuery();
    SearchMoment under = query == null ? null : moment.search();
    search = under == null ? null : under.recorded().orElseThrow();
    step = under == null ? 0 : under.step();
  }

  /** Draws nothing if the moment has no graph. */
  static void sketch(Sketch sketch, Moment moment) {
    moment
        .terrain()
        .graph()
        .ifPresent(
            graph ->
                new GraphOverlay(sketch, new GraphView(graph, sketch.viewport()), moment).draw());
  }

  private void draw() {
    List<SearchStates.Colouring> states =
        search == null ? List.of() : SearchStates.of(sketch, search, step);
    if (view.isClose()) {
      curves.forEach(curve -> edge(GraphRoles.EDGE, curve));
      report().ifPresent(this::judgeEdges);
      searchEdges();
      view.nodes().forEach(node -> node(node, states));
    } else {
      sketch.image(GraphPixels.of(graph, sketch.viewport(), states));
      sketch.polyline(SearchRoles.PLAN, path().stream().map(graph::at).toList());
    }
    ends();
    if (search != null) {
      searchNodes(search);
      SearchStates.repeatedWork(sketch, search, step);
    }
    if (view.isNamed()) {
      labels();
    }
    LandmarkOverlay.onGraph(
        sketch,
        moment,
        view.radius() + sketch.px(GraphNodes.RING_GAP),
        view.isLabelled() ? view.nodes().toArray() : new int[0]);
  }

  /**
   * Adds the labels in the order in which they pick their places. The frontier's numbers decide the
   * next step, so they come first, and then the path and the ends.
   */
  private void labels() {
    Set<Integer> chief = new HashSet<>(path());
    chief.add(graph.number(graph.drawn().start()));
    graph.drawn().goals().forEach(goal -> chief.add(graph.number(goal)));
    List<GraphView.Curve> costed = hasCosts() ? curves : List.of();
    Predicate<GraphView.Curve> early = curve -> view.isLabelled() || isTried(curve.edge());
    costed.stream().filter(early).forEach(this::cost);
    view.nodes().filter(this::isOpen).forEach(this::label);
    view.nodes().filter(node -> !isOpen(node) && chief.contains(node)).forEach(this::label);
    costed.stream()
        .filter(early.negate())
        .filter(curve -> isReached(curve.edge()))
        .forEach(this::cost);
    view.nodes().filter(node -> !isOpen(node) && !chief.contains(node)).forEach(this::label);
  }

  /** Whether an edge is the one that the step shown follows. */
  private boolean isTried(int edge) {
    if (search == null || search.depth(step) == 0 || sketch.isByHand()) {
      return false;
    }
    int current = numberOf(search.currentAt(step).orElseThrow());
    int next = numberOf(search.placeAt(step));
    return leads(edge, current, next) || leads(edge, next, current);
  }

  /** Whether to write the costs. They are left out if all are 1 and the search ignores them. */
  private boolean hasCosts() {
    return query == null
        || query.orderedBy() != OrderingKey.NONE
        || curves.stream().anyMatch(curve -> graph.cost(curve.edge()) != 1);
  }

  /**
   * Whether the search has reached both ends of an edge. Only such costs are written if room is
   * short.
   */
  private boolean isReached(int edge) {
    return search == null
        || (known(graph.from(edge)).isPresent() && known(graph.to(edge)).isPresent());
  }

  /** Writes an edge's cost on its middle or, if that is taken, a little along it. */
  private void cost(GraphView.Curve curve) {
    Point along = curve.points().get(curve.points().size() - 1).minus(curve.points().get(0));
    List<Point> spots = new ArrayList<>(List.of(curve.middle()));
    if (curve.points().size() == 2 && along.length() > 0) {
      for (double share : new double[] {-0.14, 0.14, -0.27, 0.27}) {
        spots.add(curve.middle().plus(along.times(share)));
      }
    }

    String cost = GraphNumbers.written(graph.cost(curve.edge()));
    sketch.labels().add(Label.on(GraphRoles.EDGE_COST, spots, cost));
  }

  private boolean isOpen(int node) {
    return known(node).filter(NodeRecord::isOpen).isPresent();
  }

  private void edge(Role role, GraphView.Curve curve) {
    List<Point> points = curve.points();
    sketch.polyline(role, points);
    if (graph.drawn().directed()) {
      head(role, points.get(points.size() - 2), points.get(points.size() - 1));
    }
  }

  private void head(Role role, Point from, Point tip) {
    double back = tip.bearingTo(from);
    double length = Math.min(sketch.px(11), view.radius());
    sketch.polyline(role, List.of(tip.moved(back - 26, length), tip, tip.moved(back + 26, length)));
  }

  /**
   * The cheapest edge in view that leads from one node to another, which is the one that a search
   * takes.
   */
  private Optional<GraphView.Curve> between(int from, int to) {
    return curves.stream()
        .filter(
            curve ->
                leads(curve.edge(), from, to)
                    || (!graph.drawn().directed() && leads(curve.edge(), to, from)))
        .min(Comparator.comparingDouble(curve -> graph.cost(curve.edge())));
  }

  private boolean leads(int edge, int from, int to) {
    return graph.from(edge) == from && graph.to(edge) == to;
  }

  private Optional<HeuristicReport> report() {
    return Optional.ofNullable(query)
        .filter(asked -> asked.usesHeuristic() && !sketch.isAsking())
        .map(GraphQuery::report);
  }

  private void judgeEdges(HeuristicReport report) {
    for (int node : view.nodes().toArray()) {
      for (HeuristicReport.Inconsistency fault : report.inconsistenciesFrom(node)) {
        between(node, numberOf(fault.to()))
            .ifPresent(curve -> inconsistent(curve, fault.numbers()));
      }
    }
  }

  private void inconsistent(GraphView.Curve curve, String numbers) {
    sketch.polyline(SearchRoles.INCONSISTENT, curve.points());
    if (view.isLabelled()) {
      sketch.label(GraphRoles.INCONSISTENT_TAG, curve.middle(), sketch.px(12), numbers);
    }
  }

  private void searchEdges() {
    if (search == null) {
      return;
    }
    if (view.isLabelled()) {
      for (int node : view.nodes().toArray()) {
        known(node)
            .map(NodeRecord::parent)
            .flatMap(parent -> between(numberOf(parent), node))
            .ifPresent(curve -> edge(SearchRoles.PARENT_EDGE, curve));
      }
    }
    List<Integer> path = path();
    Set<Integer> inView = view.nodes().boxed().collect(Collectors.toSet());
    for (int i = 1; i < path.size(); i++) {
      int one = path.get(i - 1);
      int other = path.get(i);
      if (inView.contains(one) || inView.contains(other)) {
        // Until it is whole, the path is listed from the goal back.
        (step == search.size() - 1 ? between(one, other) : between(other, one))
            .ifPresent(
                curve -> {
                  sketch.polyline(GraphRoles.GRAPH_PATH, curve.points());
                  edge(SearchRoles.PARENT_EDGE, curve);
                });
      }
    }
    if (search.depth(step) > 0 && !sketch.isByHand()) {
      int current = numberOf(search.currentAt(step).orElseThrow());
      int next = numberOf(search.placeAt(step));
      if (next != current) {
        (search.sideAt(step).equals(search.sides().get(0))
                ? between(current, next)
                : between(next, current))
            .ifPresent(curve -> sketch.polyline(SearchRoles.TRIED_EDGE, curve.points()));
      }
    }
  }

  private List<Integer> path() {
    return search == null ? List.of() : search.pathAt(step).stream().map(this::numberOf).toList();
  }

  private int numberOf(Place place) {
    return graph.number(((NodeName) place).id());
  }

  private Optional<NodeRecord> known(int node) {
    return search == null
        ? Optional.empty()
        : search.recordOnEitherSide(new NodeName(graph.node(node).id()), step);
  }

  private void node(int node, List<SearchStates.Colouring> states) {
    Point at = graph.at(node);
    sketch.disc(Roles.NODE, at, view.radius());
    for (SearchStates.Colouring side : states) {
      Role role = side.at(node);
      if (role != null) {
        sketch.disc(role, at, view.radius());
        if (role.layer() == Roles.OPEN_LAYER) {
          sketch.disc(GraphRoles.OPEN_RING, at, view.radius());
        }
      }
    }
    if (report().filter(report -> report.overestimates(node)).isPresent()) {
      sketch.disc(GraphRoles.TOO_HIGH, at, view.radius() + sketch.px(4));
    }
    sketch.labels().keepOff(Subject.place(at, view.radius()));
  }

  /**
   * Marks the ends as textbooks do: an arrow into the start, and a second ring around each goal.
   */
  private void ends() {
    double radius = Math.max(view.radius(), sketch.px(5));
    int start = graph.number(graph.drawn().start());
    if (start >= 0) {
      Point tip = graph.at(start).plus(-radius, 0);
      sketch.arrow(GraphRoles.START_ARROW, tip.plus(sketch.px(-22), 0), tip, sketch.px(10));
      sketch.keepLabelsOff(
          Box.between(tip.plus(sketch.px(-22), sketch.px(-5)), tip.plus(0, sketch.px(5))));
    }
    for (String goal : graph.drawn().goals()) {
      sketch.disc(SearchRoles.GOAL, graph.at(graph.number(goal)), radius + sketch.px(5));
    }
  }

  private void searchNodes(RecordedSearch under) {
    double radius = Math.max(view.radius(), sketch.px(4));
    under
        .meetingAt(step)
        .ifPresent(
            place ->
                sketch.disc(SearchRoles.MEETING, graph.at(numberOf(place)), radius + sketch.px(6)));
    Place current = under.currentAt(step).orElse(null);
    if (current != null
        && (under.depth(step) > 0 || under.stepOfExpansion(under.expandedBy(step) - 1) == step)) {
      sketch.disc(SearchRoles.CURRENT, graph.at(numberOf(current)), radius);
      if (!current.equals(under.placeAt(step)) && !sketch.isByHand()) {
        sketch.disc(
            SearchRoles.NEIGHBOUR, graph.at(numberOf(under.placeAt(step))), radius + sketch.px(4));
      }
    }
  }

  private void label(int node) {
    Point at = graph.at(node);
    String id = graph.node(node).id();
    if (!view.isLabelled()
        && search != null
        && known(node).isEmpty()
        && !graph.drawn().goals().contains(id)) {
      return;
    }
    double clear =
        view.radius()
            + sketch.px(graph.drawn().goals().contains(id) ? 8 : view.isLabelled() ? 4 : 2);
    double type = view.radius() * (id.length() == 1 ? 0.95 : 1.5 / id.length() + 0.05);
    if (view.hasNameInside(node) && sketch.canWrite(type)) {
      sketch.text(Roles.NODE_NAME, at, id, type, true);
    } else {
      sketch.label(Roles.NAME, at, clear, id);
    }
    // Landmarks give no h until they have been measured.
    boolean unmeasured =
        search == null && query != null && query.options().heuristic() == Heuristic.LANDMARKS;
    if (unmeasured || (!view.isLabelled() && !isOpen(node))) {
      return;
    }
    int times = search == null ? 0 : search.sides().get(0).expansionsOf(new NodeName(id), step);
    if (times > 1) {
      sketch.label(Tags.NOTE, at, clear, times + "×");
    }
    List<String> numbers =
        GraphNumbers.of(
            graph,
            node,
            query,
            known(node).filter(any -> !(sketch.isByHand() && isOpen(node))).orElse(null),
            sketch.isAsking());
    // Beside a name, a sum that has been dealt with is not worth its room.
    if (numbers.size() > 1
        && !sketch.isAsking()
        && (!view.isLabelled() || (!view.hasNameInside(node) && !isOpen(node)))) {
      numbers = numbers.subList(1, 2);
    }
    sketch.label(SearchRoles.NODE_NUMBERS, at, clear, numbers.toArray(new String[0]));

    report()
        .flatMap(report -> report.explained(node))
        .ifPresent(
            fault ->
                sketch.label(
                    GraphRoles.TOO_HIGH_TAG,
                    at,
                    clear + sketch.px(4),
                    Narration.apartFrom(fault.h(), fault.trueCost())
                        + " > true "
                        + Narration.apartFrom(fault.trueCost(), fault.h())));
  }
}
