package org.sightline.simulation;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.Body;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.terrain.Obstacles;

/**
 * A player partway along its route.
 *
 * @param leg the index of the leg under way
 * @param waited the frames already spent in that leg, if it is a wait
 */
public record PlayerState(Body body, int leg, int waited) {
  /** A walk that gains less than this many pixels in a frame is blocked, and is given up. */
  private static final double LEAST_GAIN = 0.01;

  public static PlayerState start(Player player) {
    return beginning(player, new Body(player.at(), 0), 0);
  }

  /**
   * Returns the player at the start of the first leg, from {@code first} on, that has anything to
   * do.
   */
  private static PlayerState beginning(Player player, Body body, int first) {
    List<Leg> nothing = List.of(new Leg.Wait(0), new Leg.Walk(body.at()));
    int leg = first;
    while (leg < player.route().size() && nothing.contains(player.route().get(leg))) {
      leg++;
    }
    return new PlayerState(body, leg, 0);
  }

  /** Returns for how many frames, up to {@code most}, a player does the same on either route. */
  static int framesAlike(Player one, Player other, IntFunction<Obstacles> obstacles, int most) {
    if (one.equals(other)) {
      return most;
    }
    PlayerState state = start(one);
    int frame = 0;
    for (PlayerState rival = start(other); frame <= most && state.equals(rival); frame++) {
      rival = rival.next(other, obstacles.apply(frame + 1));
      state = state.next(one, obstacles.apply(frame + 1));
    }
    return Math.max(0, frame - 1);
  }

  public PlayerState next(Player player, Obstacles obstacles) {
    return next(player, obstacles, Segment::to);
  }

  /**
   * Returns the player a frame later. {@code amongBodies} says where a move that is clear of the
   * obstacles really ends.
   */
  PlayerState next(Player player, Obstacles obstacles, Function<Segment, Point> amongBodies) {
    if (leg == player.route().size()) {
      return this;
    }
    if (player.route().get(leg) instanceof Leg.Wait wait) {
      return waited + 1 < wait.frames()
          ? new PlayerState(body, leg, waited + 1)
          : beginning(player, body, leg + 1);
    }
    Point from = body.at();
    Point to = ((Leg.Walk) player.route().get(leg)).to();
    Body moved =
        new Body(
            amongBodies.apply(
                new Segment(
                    from,
                    obstacles.slide(
                        new Segment(from, from.toward(to, player.speed())), player.radius()))),
            from.bearingTo(to));
    double gain = from.distanceTo(to) - moved.at().distanceTo(to);
    boolean over = moved.at().equals(to) || gain <= LEAST_GAIN * Math.min(1, player.speed() / 2);
    return over ? beginning(player, moved, leg + 1) : new PlayerState(moved, leg, 0);
  }
}
