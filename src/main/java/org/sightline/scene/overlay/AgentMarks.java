package org.sightline.scene.overlay;

import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.art.Axes;
import org.sightline.scene.art.FigureArt;
import org.sightline.scene.art.Livery;
import org.sightline.scene.art.TankArt;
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

  /**
   * Draws a tank in its lane's colours. Under the original rules its turret is square and white.
   */
  static void tank(Sketch sketch, Tank tank, Livery livery, Point at, double heading) {
    double radius = drawnRadius(tank, sketch.viewport().scale());
    if (!sketch.viewport().visible().grown(2 * radius).contains(at)) {
      return;
    }
    Axes axes = Axes.of(at, heading, radius);
    boolean inCrowd = sketch.scenario().tanks().size() > CROWD;
    if (inCrowd && tank.radius() < radius) {
      sketch.area(
          livery.distant(),
          List.of(axes.point(1, 0), axes.point(-0.7, 0.6), axes.point(-0.7, -0.6)));
      return;
    }
    boolean original = tank.behaviour() instanceof Ruled ruled && ruled.rules() == Rules.ORIGINAL;
    sketch.area(Roles.TANK_TRACK, axes.block(-0.78, 0.78, -0.76, -0.4));
    sketch.area(Roles.TANK_TRACK, axes.block(-0.78, 0.78, 0.4, 0.76));
    sketch.area(livery.plainHull(), axes.block(-0.66, 0.62, -0.5, 0.5));
    sketch.area(Roles.TANK_TURRET, axes.block(0, 1.15, -0.11, 0.11));
    if (original) {
      sketch.area(Roles.PLAYER_FACE, axes.block(-0.42, 0.26, -0.32, 0.32));
    } else {
      sketch.disc(Roles.TANK_TURRET, axes.point(-0.08, 0), radius * 0.36);
    }
    TankArt.sketch(sketch, axes, livery, original, inCrowd);
  }

  static void player(Sketch sketch, Agent player, Point at, double heading) {
    double radius = drawnRadius(player, sketch.viewport().scale());
    if (sketch.viewport().visible().grown(2 * radius).contains(at)) {
      Axes axes = Axes.of(at, heading, radius);
      sketch.disc(Roles.PLAYER, at, radius);
      sketch.disc(Roles.PLAYER_FACE, axes.point(0.42, -0.36), radius * 0.2);
      sketch.disc(Roles.PLAYER_FACE, axes.point(0.42, 0.36), radius * 0.2);
      FigureArt.sketch(sketch, at, radius, heading, Livery.PLAYERS);
    }
  }
}
