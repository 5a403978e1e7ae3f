package org.sightline.session.tools;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.AgentMarks;
import org.sightline.session.edit.Shapes;
import org.sightline.session.view.Pointer;
import org.sightline.world.Item;
import org.sightline.world.Shape;
import org.sightline.world.Tank;

/**
 * A handle on the selected item.
 *
 * @param corner the shape's corner that the handle is on, or that the handle's edge starts from
 */
public record Handle(Kind kind, Point at, int corner) {
  enum Kind {
    TURN,
    CORNER,
    MIDPOINT
  }

  /** How near the pointer must be to take a handle, in screen pixels. */
  public static final double REACH = 8;

  private static final double TURN_ARM = 22;

  /** An edge shorter than this on the screen has no room for a handle between its corners. */
  private static final double SHORTEST_EDGE = 4 * REACH;

  static List<Handle> of(Item item, double scale) {
    List<Handle> grips = new ArrayList<>();
    if (item instanceof Tank tank) {
      double arm = AgentMarks.drawnRadius(tank, scale) + TURN_ARM / scale;
      grips.add(new Handle(Kind.TURN, tank.at().moved(tank.heading(), arm), 0));
    } else if (item instanceof Shape shape) {
      for (int corner = 0; corner < shape.points().size(); corner++) {
        Segment edge = Shapes.edge(shape, corner);
        grips.add(new Handle(Kind.CORNER, edge.from(), corner));
        if (edge.length() * scale >= SHORTEST_EDGE) {
          grips.add(new Handle(Kind.MIDPOINT, edge.at(0.5), corner));
        }
      }
    }
    return grips;
  }

  static Optional<Handle> under(Pointer pointer, Item item) {
    return of(item, pointer.scale()).stream()
        .filter(handle -> pointer.isNear(handle.at, REACH))
        .min(Comparator.comparingDouble(handle -> handle.at.distanceTo(pointer.at())));
  }

  static void drawAll(Sketch sketch, Item item) {
    Point last = null;
    for (Handle handle : of(item, sketch.viewport().scale())) {
      // From far out, thousands of corners would be drawn on top of each other.
      boolean crowded = last != null && last.distanceTo(handle.at) < sketch.px(REACH / 2);
      if (!crowded && sketch.viewport().visible().contains(handle.at)) {
        handle.draw(sketch, item);
        last = handle.at;
      }
    }
  }

  private void draw(Sketch sketch, Item item) {
    if (item instanceof Tank tank) {
      Point rim = at.toward(tank.at(), sketch.px(TURN_ARM - EditorMarks.GAP));
      sketch.line(Roles.SELECTION, rim, at);
    }
    if (kind == Kind.CORNER) {
      EditorMarks.corner(sketch, at);
    } else {
      sketch.disc(Roles.HANDLE, at, sketch.px(kind == Kind.TURN ? 5.5 : 3.5));
    }
  }
}
