package org.sightline.simulation;

import org.sightline.behaviour.Body;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Solids;

/**
 * A player partway along its route.
 *
 * @param leg the index of the leg under way
 * @param waited the frames already spent in that leg, if it is a wait
 */
public record PlayerState(Body body, int leg, int waited) {
  /** A walk that gains less than this many pixels in a frame is blocked, and is given up. */
  private static final double LEAST_GAIN = 0.01;

  static PlayerState start(Player player) {
    return new PlayerState(new Body(player.at(), 0), 0, 0);
  }

  PlayerState next(Player player, Solids solids) {
    // Legs with nothing to do take no frame.
    for (int index = leg; index < player.route().size(); index++) {
      Leg now = player.route().get(index);
      if (now instanceof Leg.Wait wait && wait.frames() > 0) {
        return waited + 1 < wait.frames()
            ? new PlayerState(body, index, waited + 1)
            : new PlayerState(body, index + 1, 0);
      }
      if (now instanceof Leg.Walk walk && !walk.to().equals(body.at())) {
        return walk(player, solids, walk.to(), index);
      }
    }
    return this;
  }

  private PlayerState walk(Player player, Solids solids, Point to, int index) {
    Point from = body.at();
    Point reached =
        solids.slide(new Segment(from, from.toward(to, player.speed())), player.radius());
    double gain = from.distanceTo(to) - reached.distanceTo(to);
    boolean over = reached.equals(to) || gain <= LEAST_GAIN * Math.min(1, player.speed() / 2);
    return new PlayerState(new Body(reached, from.bearingTo(to)), over ? index + 1 : index, 0);
  }
}
