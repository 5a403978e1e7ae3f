package org.sightline.topic.graph.editor;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.edit.GraphEdits;
import org.sightline.session.tools.Symbol;
import org.sightline.session.view.Pointer;

/** Adds nodes. */
record NodeTool(GraphEditor editor) implements GraphTool {
  /** Nodes fall on multiples of this many pixels, so that rows come out straight. */
  private static final double SNAP = 10;

  static Point snapped(Point at, boolean freely) {
    double step = freely ? 1 : SNAP;
    return new Point(Math.rint(at.x() / step) * step, Math.rint(at.y() / step) * step);
  }

  @Override
  public Face face() {
    return new Face("node", "Node", "C", Symbol.PLUS, Group.GROUND);
  }

  @Override
  public String hint() {
    return "Click to add a node. Click a node to type its name and h.";
  }

  @Override
  public void click(Pointer pointer) {
    if (pointer.secondary()) {
      editor.erase(pointer);
    } else {
      editor.nodeAt(pointer).ifPresentOrElse(editor::type, () -> add(pointer));
    }
  }

  private void add(Pointer pointer) {
    Point at = snapped(pointer.at(), pointer.shift());
    editor.apply("add node", GraphEdits.withNodeAt(editor.graph(), at));
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    if (pointer != null && editor.entry().get() == null && editor.nodeAt(pointer).isEmpty()) {
      editor
          .drawn()
          .ifPresent(
              shown ->
                  sketch.disc(
                      Roles.PREVIEW, snapped(pointer.at(), pointer.shift()), shown.radius()));
    }
  }
}
