package org.sightline.session.tools;

import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.AgentMarks;
import org.sightline.world.Agent;
import org.sightline.world.Door;
import org.sightline.world.Item;
import org.sightline.world.PaintedPath;
import org.sightline.world.Shape;

/** The marks that the editor draws round and on items. */
final class EditorMarks {
  /** Screen pixels between an agent and the ring round it. */
  static final double GAP = 4;

  private EditorMarks() {}

  /** Outlines an item as it stands at frame 0. */
  static void item(Sketch sketch, Role role, Item item) {
    if (item instanceof Agent agent) {
      ring(sketch, role, agent, agent.at());
    } else if (item instanceof Shape shape) {
      sketch.area(role, shape.points());
    } else if (item instanceof Door door) {
      door.tiles()
          .forEach(tile -> sketch.box(role, sketch.scenario().boxOf(tile).grown(sketch.px(2))));
    } else if (item instanceof PaintedPath path) {
      sketch.polyline(role, path.tiles().stream().map(sketch.scenario()::centreOf).toList());
    }
  }

  static void ring(Sketch sketch, Role role, Agent agent, Point at) {
    sketch.disc(
        role, at, AgentMarks.drawnRadius(agent, sketch.viewport().scale()) + sketch.px(GAP));
  }

  static void corner(Sketch sketch, Point at) {
    sketch.box(Roles.HANDLE, Box.around(at, sketch.px(4.5)));
  }
}
