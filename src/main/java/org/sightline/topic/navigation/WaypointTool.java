package org.sightline.topic.navigation;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Board;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.GraphEdits;
import org.sightline.session.edit.Snap;
import org.sightline.session.tools.Gesture;
import org.sightline.session.tools.Symbol;
import org.sightline.session.tools.Tool;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Over;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;

/** Draws the graph over which tanks plan: adds, joins, moves and deletes its nodes. */
public record WaypointTool(Edits edits) implements Tool {
  /** How near the pointer must be to take a waypoint, in screen pixels. */
  private static final double REACH = 10;

  @Override
  public Face face() {
    return new Face("graph", "Graph", "C", Symbol.LINE, Group.GROUND);
  }

  @Override
  public String hint() {
    return "Click to add a waypoint. Drag one to another to join them. Right-click deletes.";
  }

  private DrawnGraph graph() {
    return Objects.requireNonNullElse(edits.scenario().graph(), DrawnGraph.DEFAULTS);
  }

  private Optional<GraphNode> nodeAt(Pointer pointer) {
    return graph().nodes().stream()
        .filter(
            node ->
                pointer.isNear(node.position(), REACH) || node.position().equals(placeAt(pointer)))
        .min(Comparator.comparingDouble(node -> node.position().distanceTo(pointer.at())));
  }

  private Point placeAt(Pointer pointer) {
    return Snap.place(edits.scenario(), pointer.at(), pointer.shift());
  }

  private void apply(String name, DrawnGraph changed) {
    edits.apply(name, edits.scenario().withGraph(changed));
  }

  @Override
  public Optional<Gesture> press(Pointer press) {
    return nodeAt(press).filter(node -> !press.secondary()).map(node -> new Drag(node, press));
  }

  @Override
  public void click(Pointer pointer) {
    if (pointer.secondary()) {
      nodeAt(pointer)
          .ifPresentOrElse(
              node -> apply("delete waypoint", GraphEdits.withoutNode(graph(), node.id())),
              () ->
                  edgeAt(pointer)
                      .ifPresent(
                          edge -> apply("delete edge", GraphEdits.withoutEdge(graph(), edge))));
    } else if (graph().nodes().stream()
        .noneMatch(node -> node.position().equals(placeAt(pointer)))) {
      apply("add waypoint", GraphEdits.withWaypointAt(graph(), placeAt(pointer)));
    }
  }

  private OptionalInt edgeAt(Pointer pointer) {
    IndexedGraph graph = new IndexedGraph(graph(), true);
    return IntStream.range(0, graph.edgeCount())
        .filter(
            edge ->
                new Segment(graph.at(graph.from(edge)), graph.at(graph.to(edge)))
                        .distanceTo(pointer.at())
                    <= pointer.reach(REACH / 2))
        .findFirst();
  }

  @Override
  public PointerShape shapeAt(Pointer pointer) {
    return nodeAt(pointer).isPresent() ? PointerShape.MOVE : PointerShape.CROSSHAIR;
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    if (pointer != null && nodeAt(pointer).isEmpty()) {
      sketch.disc(Roles.PREVIEW, placeAt(pointer), sketch.px(6));
    }
  }

  private final class Drag implements Gesture {
    private final GraphNode from;
    private Pointer end;

    Drag(GraphNode from, Pointer press) {
      this.from = from;
      end = press;
    }

    @Override
    public void drag(Pointer pointer) {
      end = pointer;
    }

    @Override
    public void release() {
      GraphNode to = nodeAt(end).orElse(null);
      if (to == null) {
        apply("move waypoint", GraphEdits.changed(graph(), from.id(), from.withAt(placeAt(end))));
      } else if (!to.equals(from)
          && GraphEdits.edgeBetween(graph(), from.id(), to.id()).isEmpty()) {
        apply("add edge", GraphEdits.joined(graph(), from.id(), to.id()));
      }
    }

    @Override
    public void draw(Sketch sketch) {
      Optional<GraphNode> to = nodeAt(end);
      sketch.line(
          Roles.SELECTION, from.position(), to.map(GraphNode::position).orElse(placeAt(end)));
      sketch.disc(
          to.isPresent() ? Roles.SELECTION : Roles.PREVIEW,
          to.map(GraphNode::position).orElse(placeAt(end)),
          sketch.px(8));
    }
  }

  @Override
  public Use use(Scenario scenario, Board board) {
    Use usual = Tool.super.use(scenario, board);
    boolean needed =
        scenario.graph() != null
            || scenario.tanks().stream().anyMatch(tank -> tank.plansOver(Over.WAYPOINTS::equals));
    return usual == Use.SHOWN && !needed ? Use.ON_REQUEST : usual;
  }
}
