package org.sightline.session.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.Snap;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;
import org.sightline.world.Scenario;

/** Draws a polygon obstacle, one click a corner. */
final class ShapeTool implements Tool, Tool.Draft {
  private final Edits edits;
  private final List<Point> corners = new ArrayList<>();

  ShapeTool(Edits edits) {
    this.edits = edits;
  }

  static Point cornerAt(Scenario scenario, Point at, boolean snapped) {
    return snapped ? Snap.tileCorner(scenario, at) : Snap.free(scenario, at);
  }

  @Override
  public Face face() {
    return new Face("shape", "Shape", "G", Symbol.POLYGON, Group.GROUND);
  }

  @Override
  public String hint() {
    return "Click each corner; Shift snaps. To finish, click the first, double-click or press"
        + " Enter. Backspace takes one back.";
  }

  @Override
  public void click(Pointer pointer) {
    boolean onLast = isOn(corners.size() - 1, pointer);
    if (pointer.secondary()) {
      takeBackLast();
    } else if (closes(pointer) || (onLast && pointer.clicks() > 1 && corners.size() > 1)) {
      finish();
    } else if (!onLast && !endsDoubleClickThatClosed(pointer)) {
      corners.add(cornerAt(edits.scenario(), pointer.at(), pointer.shift()));
    }
  }

  private boolean endsDoubleClickThatClosed(Pointer pointer) {
    return corners.isEmpty() && pointer.clicks() > 1;
  }

  private boolean closes(Pointer pointer) {
    return corners.size() >= 3 && isOn(0, pointer);
  }

  private boolean isOn(int corner, Pointer pointer) {
    if (corners.isEmpty()) {
      return false;
    }
    Point at = cornerAt(edits.scenario(), pointer.at(), pointer.shift());
    return corners.get(corner).distanceTo(at) <= pointer.reach(Handle.REACH);
  }

  @Override
  public Optional<Draft> draft() {
    return corners.isEmpty() ? Optional.empty() : Optional.of(this);
  }

  /** Adds the shape. A refused shape stays a draft, so that it can be put right. */
  @Override
  public void finish() {
    if (edits.put("draw shape", Items.newShape(edits.scenario(), corners))) {
      corners.clear();
    }
  }

  @Override
  public void takeBackLast() {
    if (!corners.isEmpty()) {
      corners.remove(corners.size() - 1);
    }
  }

  @Override
  public void discard() {
    corners.clear();
  }

  @Override
  public PointerShape shapeAt(Pointer pointer) {
    return closes(pointer) ? PointerShape.HAND : PointerShape.CROSSHAIR;
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    List<Point> shown = new ArrayList<>(corners);
    if (pointer != null && !closes(pointer)) {
      shown.add(cornerAt(sketch.scenario(), pointer.at(), pointer.shift()));
    }
    if (shown.size() >= 3) {
      sketch.area(Roles.PREVIEW, shown);
    }
    sketch.polyline(Roles.SELECTION, shown);
    shown.forEach(corner -> EditorMarks.corner(sketch, corner));
  }
}
