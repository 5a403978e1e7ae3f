package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;

/**
 * Finds where an agent circles one small place again and again. A lap ends each time that its way
 * has turned through 360°.
 */
record Orbiting(Movement agent, Arena arena) {
  private static final int LEAST_LAPS = 2;

  /** With no target at its middle, a circle must be this quick, round and small to be a fault. */
  private static final int LONGEST_TIGHT_LAP = 240;

  private static final double LEAST_ROUNDNESS = 0.75;
  private static final double WIDEST_IN_TILES = 2.5;

  private static final int LONGEST_LAP_ROUND_TARGET = 900;

  /** A sharper turn than this is a reversal, and goes neither way round. */
  private static final double SHARPEST_TURN = 150;

  /** One lap, from one sample to another, and its least and greatest distance from its centre. */
  private record Lap(int first, int last, Point centre, double inner, double outer) {
    double radius() {
      return (inner + outer) / 2;
    }

    boolean passes(Point point) {
      return Math.abs(point.distanceTo(centre) - radius()) <= (outer - inner) / 2 + radius() / 20;
    }
  }

  List<Finding> find() {
    List<Lap> laps = laps().stream().filter(this::isFaulty).toList();
    List<Finding> found = new ArrayList<>();
    for (int first = 0, last; first < laps.size(); first = last + 1) {
      last = first;
      while (last + 1 < laps.size() && repeats(laps.get(last), laps.get(last + 1))) {
        last++;
      }
      if (last - first + 1 >= LEAST_LAPS) {
        finding(laps.get(first), laps.get(last)).ifPresent(found::add);
      }
    }
    return found;
  }

  private List<Lap> laps() {
    List<Lap> laps = new ArrayList<>();
    double way = Double.NaN;
    // How far the agent has turned each way, and since which sample.
    double[] turned = new double[2];
    int[] since = new int[2];
    for (int i = 1; i < agent.size(); i++) {
      if (agent.move(i) <= agent.usualMove() / 20) {
        continue;
      }
      Point step = agent.step(i);
      double next = agent.continues(i) ? Headings.of(step.x(), step.y()) : Double.NaN;
      double turn = Headings.turn(way, next);
      way = next;
      for (int side = 0; side < 2; side++) {
        turned[side] += side == 0 ? turn : -turn;
        if (!(Math.abs(turn) < SHARPEST_TURN) || turned[side] <= 1e-6) {
          turned[side] = 0;
          since[side] = i;
        } else if (turned[side] >= 360) {
          laps.add(lap(since[side], i));
          turned[side] -= 360;
          since[side] = i;
        }
      }
    }
    return laps;
  }

  private Lap lap(int first, int last) {
    List<Point> points = IntStream.rangeClosed(first, last).mapToObj(agent::at).toList();
    Point centre = Box.enclosing(points).centre();
    double inner = Double.POSITIVE_INFINITY;
    double outer = 0;
    for (Point point : points) {
      inner = Math.min(inner, point.distanceTo(centre));
      outer = Math.max(outer, point.distanceTo(centre));
    }
    return new Lap(first, last, centre, inner, outer);
  }

  private boolean isFaulty(Lap lap) {
    int frames = agent.frame(lap.last()) - agent.frame(lap.first());
    List<Point> nearTargets =
        IntStream.rangeClosed(0, 8)
            .mapToObj(
                eighth -> agent.track().targetAt(agent.frame(lap.first()) + frames * eighth / 8))
            .flatMap(Optional::stream)
            .filter(target -> target.distanceTo(lap.centre()) <= 2 * lap.outer())
            .toList();
    Box spread = Box.enclosing(nearTargets);
    if (Math.max(spread.width(), spread.height()) > lap.radius() / 2) {
      // A patrol, whose targets lead it round.
      return false;
    }
    if (nearTargets.size() > 8) {
      return frames <= LONGEST_LAP_ROUND_TARGET && lap.inner() >= 0.4 * lap.outer();
    }
    return frames <= LONGEST_TIGHT_LAP
        && lap.last() - lap.first() >= 6
        && lap.inner() >= LEAST_ROUNDNESS * lap.outer()
        && (arena.tile() == 0 || lap.radius() <= WIDEST_IN_TILES * arena.tile());
  }

  /**
   * Whether a lap soon goes round the same circle again. A spiral does not, since it is getting
   * somewhere.
   */
  private static boolean repeats(Lap lap, Lap next) {
    return next.first() - lap.last() <= lap.last() - lap.first()
        && next.centre().distanceTo(lap.centre()) <= lap.radius() / 2
        && Math.abs(next.radius() - lap.radius()) <= lap.radius() / 6;
  }

  /**
   * Widens the laps to all the samples on their circle, and reports them if those make three laps.
   */
  private Optional<Finding> finding(Lap first, Lap last) {
    int samplesInLap = last.last() - last.first();
    int from = first.first();
    while (first.first() - from < 2 * samplesInLap
        && agent.continues(from)
        && agent.move(from) > 0
        && hasTargetOf(first, from - 1)
        && first.passes(agent.at(from - 1))) {
      from--;
    }
    while (from < first.last() && !hasTargetOf(first, from)) {
      from++;
    }
    int to = last.last();
    while (to - last.last() < samplesInLap
        && agent.continues(to + 1)
        && last.passes(agent.at(to + 1))) {
      to++;
    }
    int laps = (to - from) / samplesInLap;
    if (laps <= LEAST_LAPS) {
      return Optional.empty();
    }
    String message =
        agent.track().title()
            + " circles "
            + Narration.measured(last.centre())
            + " "
            + laps
            + " times. "
            + cause(last);
    return Optional.of(
        new Finding(
            agent.name(),
            Finding.Kind.ORBITING,
            agent.frame(from),
            agent.frame(to),
            message,
            last.centre(),
            last.radius()));
  }

  /** An agent may enter its circle while it is still on its way to an earlier target. */
  private boolean hasTargetOf(Lap lap, int sample) {
    Optional<Point> target = agent.track().targetAt(agent.frame(lap.last()));
    return target.isEmpty()
        || agent
            .track()
            .targetAt(agent.frame(sample))
            .filter(earlier -> earlier.distanceTo(target.get()) <= lap.radius() / 2)
            .isPresent();
  }

  private String cause(Lap lap) {
    double frames = Math.max(1, agent.frame(lap.last()) - agent.frame(lap.first()));
    double length =
        IntStream.rangeClosed(lap.first() + 1, lap.last())
            .mapToDouble(agent::move)
            .reduce(0, Double::sum);
    String circle =
        "At "
            + arena.length(length / frames)
            + " and "
            + Narration.rough(360 / frames)
            + "° a frame, its turning circle has a radius of "
            + arena.length(lap.radius());
    Point target = agent.track().targetAt(agent.frame(lap.last())).orElse(null);
    if (target == null) {
      return circle + ".";
    }
    double nearest =
        IntStream.rangeClosed(lap.first(), lap.last())
            .mapToDouble(i -> agent.at(i).distanceTo(target))
            .reduce(Double.POSITIVE_INFINITY, Math::min);
    return target.distanceTo(lap.centre()) < lap.radius()
        ? circle
            + ". Its target lies inside that circle, so it never comes nearer than "
            + arena.length(nearest)
            + ". Let it arrive from farther away, turn faster, or slow down as it turns."
        : circle
            + ". Its target lies "
            + arena.length(nearest)
            + " outside that circle, yet it keeps turning the same way.";
  }
}
