package org.sightline.topic.graph.editor;

import java.util.function.Consumer;
import org.sightline.session.edit.GraphEdits;
import org.sightline.session.tools.Symbol;
import org.sightline.session.tools.Tool;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;

/**
 * A tool that does one thing to what is clicked: makes it the start, makes it a goal, or erases it.
 */
record MarkTool(GraphEditor editor, Face face, String hint, Consumer<Pointer> action)
    implements GraphTool {
  static Tool start(GraphEditor editor) {
    return new MarkTool(
        editor,
        new Face("start", "Start", "X", Symbol.START, Group.GROUND),
        "Click the node at which the search begins.",
        click ->
            editor
                .nodeAt(click)
                .ifPresent(
                    node -> editor.apply("move the start", editor.graph().withStart(node.id()))));
  }

  static Tool goal(GraphEditor editor) {
    return new MarkTool(
        editor,
        new Face("goal", "Goal", "Y", Symbol.TARGET, Group.GROUND),
        "Click a node to make it a goal, or to stop it being one. There may be several.",
        click ->
            editor
                .nodeAt(click)
                .ifPresent(
                    node ->
                        editor.apply(
                            "change the goals",
                            GraphEdits.withGoalToggled(editor.graph(), node.id()))));
  }

  static Tool erase(GraphEditor editor) {
    return new MarkTool(
        editor,
        new Face("delete", "Delete", "E", Symbol.ERASER, Group.GROUND),
        "Click a node or an edge to delete it.",
        editor::erase);
  }

  @Override
  public void click(Pointer pointer) {
    action.accept(pointer);
  }

  @Override
  public PointerShape shapeAt(Pointer pointer) {
    return editor.nodeAt(pointer).isPresent() ? PointerShape.HAND : PointerShape.ARROW;
  }
}
