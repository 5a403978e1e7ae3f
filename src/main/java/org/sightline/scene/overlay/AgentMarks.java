package org.sightline.scene.overlay;

import java.util.List;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.world.Agent;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Ruled;
import org.sightline.world.behaviour.Rules;

/** Tanks and players, built from primitives so that every painter draws the same ones. */
public final class AgentMarks {
  /** However far out the view is, an agent stays this many screen pixels in radius. */
  private static final double SMALLEST = 7;

  /** Far out, more tanks than this are each an arrowhead, which reads better and draws quicker. */
  private static final int CROWD = 24;

  private AgentMarks() {}

  /** The radius at which an agent is drawn, in the map's pixels. */
  public static double drawnRadius(Agent agent, double scale) {
    return Math.max(agent.radius(), SMALLEST / scale);
  }

  public static void agent(Sketch sketch, Agent agent, Point at, double heading) {
    double radius = drawnRadius(agent, sketch.viewport().scale());
    if (!sketch.viewport().visible().grown(2 * radius).contains(at)) {
      return;
    }
    Frame frame = new Frame(at, Headings.unit(heading).times(radius));
    if (agent instanceof Tank
        && agent.radius() < radius
        && sketch.scenario().tanks().size() > CROWD) {
      sketch.area(
          Roles.DISTANT_TANK,
          List.of(frame.point(1, 0), frame.point(-0.7, 0.6), frame.point(-0.7, -0.6)));
    } else if (agent instanceof Tank tank) {
      sketch.area(Roles.TANK_TRACK, frame.block(-0.78, 0.78, -0.76, -0.4));
      sketch.area(Roles.TANK_TRACK, frame.block(-0.78, 0.78, 0.4, 0.76));
      boolean original = tank.behaviour() instanceof Ruled ruled && ruled.rules() == Rules.ORIGINAL;
      sketch.area(
          original ? Roles.ORIGINAL_HULL : Roles.TANK_HULL, frame.block(-0.66, 0.62, -0.5, 0.5));
      sketch.area(Roles.TANK_TURRET, frame.block(0, 1.15, -0.11, 0.11));
      if (original) {
        sketch.area(Roles.PLAYER_FACE, frame.block(-0.42, 0.26, -0.32, 0.32));
      } else {
        sketch.disc(Roles.TANK_TURRET, frame.point(-0.08, 0), radius * 0.36);
      }
    } else {
      sketch.disc(Roles.PLAYER, at, radius);
      sketch.disc(Roles.PLAYER_FACE, frame.point(0.42, -0.36), radius * 0.2);
      sketch.disc(Roles.PLAYER_FACE, frame.point(0.42, 0.36), radius * 0.2);
    }
  }

  /** An agent's own axes, measured in radii: ahead of its centre, and to its right. */
  private record Frame(Point centre, Point forward) {
    Point point(double ahead, double right) {
      return centre.plus(forward.times(ahead)).plus(-forward.y() * right, forward.x() * right);
    }

    List<Point> block(double back, double front, double left, double right) {
      return List.of(
          point(back, left), point(front, left), point(front, right), point(back, right));
    }
  }
}
