package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.PlayerState;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.terrain.Obstacles;

/**
 * Turns steering into an ordinary route of walks and waits, so that a drive replays like any other
 * route. Doors change the obstacles, so the methods ask for the obstacles of each frame.
 */
public final class Driving {
  /** A held key is written this many frames ahead, and so is the standing that follows it. */
  public static final int FRAMES_AHEAD = 600;

  /** A blocked player slides along the wall, by up to 60° off its way. */
  private static final int[] SWERVES = {0, 15, -15, 30, -30, 45, -45, 60, -60};

  /** A player that can get less than this many pixels nearer to a wall is against it. */
  private static final double AGAINST = 0.05;

  private Driving() {}

  /** Returns the player with a route that does just what it did up to a frame, and then ends. */
  public static Player cutAt(IntFunction<Obstacles> obstacles, Player player, int frame) {
    PlayerState state = PlayerState.start(player);
    List<Point> sinceLegBegan = new ArrayList<>(List.of(player.at()));
    for (int i = 0; i < frame; i++) {
      PlayerState next = state.next(player, obstacles.apply(i + 1));
      if (next.leg() != state.leg()) {
        sinceLegBegan.clear();
      }
      state = next;
      sinceLegBegan.add(state.body().at());
    }
    return extended(player.withRoute(player.route().subList(0, state.leg())), sinceLegBegan);
  }

  /**
   * Cuts the route at a frame for a player whom other bodies may have held up, and who cannot be
   * replayed alone.
   */
  public static Player cutAt(Player player, PlayerState state, int frame) {
    List<Leg> legs =
        new ArrayList<>(player.route().subList(0, Math.min(state.leg(), player.route().size())));
    if (state.leg() < player.route().size()) {
      legs.add(
          player.route().get(state.leg()) instanceof Leg.Walk
              ? new Leg.Walk(state.body().at())
              : new Leg.Wait(state.waited()));
    } else {
      legs.add(new Leg.Wait(Math.max(0, frame - framesOf(player))));
    }
    return player.withRoute(legs);
  }

  /**
   * Cuts the player's route at a frame. From there the player walks along the heading, or stands if
   * there is no heading.
   */
  public static Player steered(
      IntFunction<Obstacles> obstacles, Player player, int frame, OptionalDouble heading) {
    Player cut = cutAt(obstacles, player, frame);
    PlayerState state = PlayerState.start(cut);
    for (int i = 0; i < frame; i++) {
      state = state.next(cut, obstacles.apply(i + 1));
    }
    return steeredOn(obstacles.apply(frame), cut, state.body().at(), heading);
  }

  /** Extends a route that ends at a point: the player walks on along the heading, or stands. */
  public static Player steeredOn(
      Obstacles obstacles, Player cut, Point from, OptionalDouble heading) {
    List<Point> ahead = new ArrayList<>(List.of(from));
    for (int i = 0; i < 2 * FRAMES_AHEAD; i++) {
      Point at = ahead.get(i);
      ahead.add(
          heading.isPresent() && i < FRAMES_AHEAD
              ? stride(obstacles, cut, at, heading.getAsDouble())
              : at);
    }
    return extended(cut, ahead);
  }

  /** Finishes a drive: cuts the route at a frame, and drops the standing at its end. */
  public static Player parked(IntFunction<Obstacles> obstacles, Player player, int frame) {
    return parked(cutAt(obstacles, player, frame));
  }

  public static Player parked(Player player) {
    List<Leg> legs = new ArrayList<>(player.route());
    while (!legs.isEmpty() && legs.get(legs.size() - 1) instanceof Leg.Wait) {
      legs.remove(legs.size() - 1);
    }
    return player.withRoute(legs);
  }

  /** Returns how many frames the route takes if nothing holds the player up. */
  private static int framesOf(Player player) {
    int frames = 0;
    Point at = player.at();
    for (Leg leg : player.route()) {
      if (leg instanceof Leg.Walk walk) {
        frames += (int) Math.ceil(at.distanceTo(walk.to()) / Math.max(AGAINST, player.speed()));
        at = walk.to();
      } else {
        frames += ((Leg.Wait) leg).frames();
      }
    }
    return frames;
  }

  private static Point stride(Obstacles obstacles, Player player, Point from, double heading) {
    return IntStream.of(SWERVES)
        .mapToObj(
            swerve ->
                obstacles.farthest(
                    new Segment(from, from.moved(heading + swerve, player.speed())),
                    player.radius()))
        .filter(to -> to.distanceTo(from) > AGAINST)
        .findFirst()
        .orElse(from);
  }

  /**
   * Adds the fewest legs that pass through these places, one a frame, the first being the start.
   */
  private static Player extended(Player player, List<Point> places) {
    List<Leg> legs = new ArrayList<>(player.route());
    Point written = places.get(0);
    for (int first = 0, last; first + 1 < places.size(); first = last) {
      Point stride = places.get(first + 1).minus(places.get(first));
      boolean standing = places.get(first + 1).equals(places.get(first));
      boolean fullSpeed =
          Math.abs(places.get(first + 1).distanceTo(places.get(first)) - player.speed()) < 1e-6;
      last = first + 1;
      while ((standing || fullSpeed)
          && last + 1 < places.size()
          && places.get(last + 1).minus(places.get(last)).distanceTo(stride) < 1e-6) {
        last++;
      }
      if (standing) {
        int before =
            !legs.isEmpty() && legs.get(legs.size() - 1) instanceof Leg.Wait
                ? ((Leg.Wait) legs.remove(legs.size() - 1)).frames()
                : 0;
        legs.add(new Leg.Wait(before + last - first));
      } else {
        Point end = written.toward(places.get(last), (last - first) * player.speed());
        Point tidied = new Point(tidy(end.x(), written.x()), tidy(end.y(), written.y()));
        legs.add(tidied.equals(written) ? new Leg.Wait(last - first) : new Leg.Walk(tidied));
        written = tidied;
      }
    }
    return player.withRoute(legs);
  }

  /**
   * Rounds to hundredths, but never away from the leg's start, which could add a frame to the leg.
   */
  private static double tidy(double value, double start) {
    double hundredths = value * 100;
    if (Math.abs(value - start) < 0.01) {
      return start;
    }
    return (value > start ? Math.floor(hundredths + 1e-8) : Math.ceil(hundredths - 1e-8)) / 100;
  }
}
