package org.sightline.topic.graph.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.sightline.geometry.Point;
import org.sightline.session.block.Control;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.GraphEdits;
import org.sightline.session.tools.Gesture;
import org.sightline.session.tools.Symbol;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;
import org.sightline.world.GraphSearch;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.NodeName;
import org.sightline.world.heuristic.PlacedLandmarks;

/** Moves nodes, and opens a node's name and h, or an edge's cost, for typing. */
record MoveTool(GraphEditor editor) implements GraphTool {
  /** A press that moves by fewer screen pixels than this is a click. */
  private static final double SLIP = 4;

  @Override
  public Face face() {
    return new Face("move", "Move", "V", Symbol.POINTER, Group.POINTING);
  }

  @Override
  public String hint() {
    return "Drag a node; double-click it for its name and h. Click a cost to change it.";
  }

  @Override
  public List<Control> options() {
    return List.of(Control.button("graph-title", "Title…", editor::typeTitle));
  }

  @Override
  public Optional<Gesture> press(Pointer press) {
    return editor
        .nodeAt(press)
        .filter(node -> !press.secondary())
        .map(node -> new Drag(node, press));
  }

  @Override
  public void click(Pointer pointer) {
    editor.edits().selection().clear();
    editor
        .edgeAt(pointer)
        .filter(curve -> !pointer.secondary())
        .ifPresent(curve -> editor.typeCost(curve.edge(), curve.middle()));
  }

  @Override
  public PointerShape shapeAt(Pointer pointer) {
    return editor.nodeAt(pointer).isPresent()
        ? PointerShape.MOVE
        : editor.edgeAt(pointer).isPresent() ? PointerShape.HAND : PointerShape.ARROW;
  }

  private final class Drag implements Gesture {
    private final GraphNode node;
    private final Pointer press;
    private final List<GraphSearch> searches = editor.edits().scenario().searches();
    private boolean moved;

    Drag(GraphNode node, Pointer press) {
      this.node = node;
      this.press = press;
    }

    @Override
    public void drag(Pointer pointer) {
      moved |= !pointer.isNear(press.at(), SLIP);
      if (moved) {
        Point to =
            NodeTool.snapped(node.position().plus(pointer.at().minus(press.at())), pointer.shift());
        Edits edits = editor.edits();
        DrawnGraph graph = GraphEdits.changed(editor.graph(), node.id(), node.withAt(to));
        UnaryOperator<Point> follow = point -> point.equals(node.position()) ? to : point;
        edits.preview(
            edits
                .scenario()
                .withGraph(graph)
                .withSearches(
                    searches.stream()
                        .map(search -> PlacedLandmarks.moved(search, follow))
                        .toList()));
      }
    }

    @Override
    public void release() {
      editor.edits().commit("move node");
      if (!moved && press.clicks() == 2) {
        editor.type(node);
      } else if (!moved) {
        editor.edits().selection().place().set(new NodeName(node.id()));
      }
    }
  }
}
