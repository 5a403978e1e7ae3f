package org.sightline.topic.graph.editor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.session.Session;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.GraphEdits;
import org.sightline.session.observe.Variable;
import org.sightline.session.properties.Numbers;
import org.sightline.session.properties.Refusal;
import org.sightline.session.tools.InPlaceEntry;
import org.sightline.session.tools.Tool;
import org.sightline.session.view.MapView;
import org.sightline.session.view.Pointer;
import org.sightline.topic.graph.GraphView;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphCheck;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.setting.Settings;

/** The edits of the scenario's graph that its tools and commands share. */
public final class GraphEditor {
  private final Edits edits;
  private final MapView view;
  private final Debugger debugger;
  private final Variable<@Nullable InPlaceEntry> entry;

  public GraphEditor(Session session) {
    edits = session.edits();
    view = session.view();
    debugger = session.debugger();
    entry = session.inPlace().entry();
  }

  /** Returns the graph's tools, in the toolbar's order. */
  public List<Tool> tools() {
    return List.of(
        new MoveTool(this),
        new NodeTool(this),
        new EdgeTool(this),
        MarkTool.start(this),
        MarkTool.goal(this),
        MarkTool.erase(this));
  }

  /** What is being typed on the map, if anything. */
  Variable<@Nullable InPlaceEntry> entry() {
    return entry;
  }

  Edits edits() {
    return edits;
  }

  DrawnGraph graph() {
    return Objects.requireNonNullElse(edits.scenario().graph(), DrawnGraph.DEFAULTS);
  }

  /** Returns the graph as it is drawn, which may lag behind an edit. */
  Optional<GraphView> drawn() {
    return debugger
        .moment()
        .terrain()
        .graph()
        .map(graph -> new GraphView(graph, view.camera().viewport()));
  }

  Optional<GraphNode> nodeAt(Pointer pointer) {
    return view.picture()
        .nodes(debugger.moment())
        .flatMap(nodes -> nodes.at(pointer.at(), view.camera().viewport()))
        .flatMap(place -> graph().node(place.toString()));
  }

  Optional<GraphView.Curve> edgeAt(Pointer pointer) {
    return drawn()
        .filter(shown -> shown.graph().drawn().edges().equals(graph().edges()))
        .flatMap(shown -> shown.curveAt(pointer.at()));
  }

  boolean apply(String name, DrawnGraph changed) {
    return edits.apply(name, edits.scenario().withGraph(changed));
  }

  /** Takes away the node or the edge under the pointer. */
  void erase(Pointer pointer) {
    nodeAt(pointer)
        .ifPresentOrElse(
            node -> apply("delete node", GraphEdits.withoutNode(graph(), node.id())),
            () ->
                edgeAt(pointer)
                    .ifPresent(
                        curve ->
                            apply("delete edge", GraphEdits.withoutEdge(graph(), curve.edge()))));
  }

  /** Asks for a node's name and h. */
  void type(GraphNode node) {
    entry.set(
        new InPlaceEntry(
            node.position(),
            List.of(
                new InPlaceEntry.Field("name", "Name", node.id(), 4),
                new InPlaceEntry.Field("h", "h", Settings.plain(node.h()), 4)),
            typed -> {
              GraphNode named = node.withId(typed.get(0).isBlank() ? "" : typed.get(0).strip());
              return withNumber("h", typed.get(1), h -> change(node, named.withH(h)));
            }));
  }

  private Optional<String> change(GraphNode node, GraphNode now) {
    Scenario scenario = edits.scenario();
    return edits.attempt(
        now.id().equals(node.id()) ? "change h" : "rename node",
        scenario
            .withGraph(GraphEdits.changed(graph(), node.id(), now))
            .withBookmarks(GraphEdits.renamed(scenario.bookmarks(), node.id(), now.id())));
  }

  void typeCost(int edge, Point at) {
    Double cost = graph().edges().get(edge).cost();
    String usual = edits.scenario().hasTiles() ? "" : "1";
    String shown = cost == null ? usual : Settings.plain(cost);
    entry.set(
        new InPlaceEntry(
            at,
            List.of(new InPlaceEntry.Field("cost", "Cost", shown, 4)),
            typed ->
                typed.get(0).equals(shown)
                    ? Optional.empty()
                    : withNumber("the cost", typed.get(0), now -> changeCost(edge, now))));
  }

  private Optional<String> changeCost(int edge, double cost) {
    DrawnGraph changed = GraphEdits.withCost(graph(), edge, cost);
    return edits.attempt("change cost", edits.scenario().withGraph(changed));
  }

  void typeTitle() {
    entry.set(
        new InPlaceEntry(
            view.camera().viewport().visible().centre(),
            List.of(new InPlaceEntry.Field("title", "Title", edits.scenario().title(), 24)),
            typed ->
                edits.attempt("change title", edits.scenario().withTitle(typed.get(0).strip()))));
  }

  private static Optional<String> withNumber(
      String name, String typed, DoubleFunction<Optional<String>> use) {
    try {
      double number = Numbers.parse(typed, "");
      return GraphCheck.objectionTo(number)
          .map(why -> name + " " + why)
          .or(() -> use.apply(number));
    } catch (Refusal refusal) {
      return Optional.of(refusal.why());
    }
  }
}
