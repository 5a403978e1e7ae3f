package org.sightline.topic.graph.editor;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sightline.geometry.Segment;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.block.Control;
import org.sightline.session.edit.GraphEdits;
import org.sightline.session.tools.Gesture;
import org.sightline.session.tools.Symbol;
import org.sightline.session.view.Pointer;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphNode;

/** Joins two nodes by a drag, and then asks for the cost. */
record EdgeTool(GraphEditor editor) implements GraphTool {

  @Override
  public Face face() {
    return new Face("edge", "Edge", "J", Symbol.LINE, Group.GROUND);
  }

  @Override
  public String hint() {
    return "Drag from one node to another, then type the cost and press Enter.";
  }

  @Override
  public List<Control> options() {
    DrawnGraph graph = editor.graph();
    return List.of(
        new Control.Check(
            "graph-directed",
            "Directed",
            graph.directed(),
            () -> editor.apply("change direction", graph.withDirected(!graph.directed()))));
  }

  @Override
  public Optional<Gesture> press(Pointer press) {
    return editor
        .nodeAt(press)
        .filter(node -> !press.secondary())
        .map(node -> new Join(node, press));
  }

  @Override
  public void click(Pointer pointer) {
    if (pointer.secondary()) {
      editor.erase(pointer);
    } else {
      editor.edgeAt(pointer).ifPresent(curve -> editor.typeCost(curve.edge(), curve.middle()));
    }
  }

  private final class Join implements Gesture {
    private final GraphNode from;
    private Pointer end;

    Join(GraphNode from, Pointer press) {
      this.from = from;
      end = press;
    }

    @Override
    public void drag(Pointer pointer) {
      end = pointer;
    }

    /**
     * Joins the nodes. A loop, or a second edge between two nodes, is seldom meant, so either needs
     * Shift.
     */
    @Override
    public void release() {
      GraphNode to =
          editor.nodeAt(end).filter(node -> end.shift() || !node.equals(from)).orElse(null);
      if (to == null) {
        editor.edits().say("To make an edge, drag from one node and let go on another.");
        return;
      }
      OptionalInt old =
          end.shift()
              ? OptionalInt.empty()
              : GraphEdits.edgeBetween(editor.graph(), from.id(), to.id());
      if (old.isPresent()
          || editor.apply("add edge", GraphEdits.joined(editor.graph(), from.id(), to.id()))) {
        editor.typeCost(
            old.orElse(editor.graph().edges().size() - 1),
            new Segment(from.position(), to.position()).at(0.5));
      }
    }

    @Override
    public void draw(Sketch sketch) {
      sketch.line(
          Roles.SELECTION,
          from.position(),
          editor.nodeAt(end).map(GraphNode::position).orElse(end.at()));
    }
  }
}
