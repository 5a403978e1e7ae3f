package org.sightline.edit;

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
 * Turns steering into an ordinary route of walks and waits, so that it replays like any other.
 * Doors change the obstacles, so it takes those of each frame.
 */
public final class Driving {
  /** A held key is written this many frames ahead, and so is the standing that follows it. */
  public static final int FRAMES_AHEAD = 600;

  /** A blocked player slides along the wall, by up to 60° off its way. */
  private static final int[] SWERVES = {0, 15, -15, 30, -30, 45, -45, 60, -60};

  /** A player that can get less than this many pixels nearer to a wall is against it. */
  private static final double AGAINST = 0.05;

  private Driving() {}

  /** The player doing just what it did up to a frame, and then nothing. */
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

  /** The same, but from that frame on walking along a heading or, with none, standing. */
  public static Player steered(
      IntFunction<Obstacles> obstacles, Player player, int frame, OptionalDouble heading) {
    Player cut = cutAt(obstacles, player, frame);
    PlayerState state = PlayerState.start(cut);
    for (int i = 0; i < frame; i++) {
      state = state.next(cut, obstacles.apply(i + 1));
    }
    List<Point> ahead = new ArrayList<>(List.of(state.body().at()));
    for (int i = 0; i < 2 * FRAMES_AHEAD; i++) {
      Point at = ahead.get(i);
      ahead.add(
          heading.isPresent() && i < FRAMES_AHEAD
              ? stride(obstacles.apply(frame), player, at, heading.getAsDouble())
              : at);
    }
    return extended(cut, ahead);
  }

  /** The finished drive: cut at a frame, without the standing at its end. */
  public static Player parked(IntFunction<Obstacles> obstacles, Player player, int frame) {
    List<Leg> legs = new ArrayList<>(cutAt(obstacles, player, frame).route());
    while (!legs.isEmpty() && legs.get(legs.size() - 1) instanceof Leg.Wait) {
      legs.remove(legs.size() - 1);
    }
    return player.withRoute(legs);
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

  /** To hundredths, and never away from the leg's start, which could add a frame to it. */
  private static double tidy(double value, double start) {
    double hundredths = value * 100;
    if (Math.abs(value - start) < 0.01) {
      return start;
    }
    return (value > start ? Math.floor(hundredths + 1e-8) : Math.ceil(hundredths - 1e-8)) / 100;
  }
}
