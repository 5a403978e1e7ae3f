package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.recording.Positions;
import org.sightline.world.recording.Track;

/**
 * Finds where an agent goes to and fro, or swings its heading, every few frames. Its swings must be
 * regular, which those of a random walk or of noise are not.
 */
record Oscillating(Movement agent, Arena arena) {
  private static final int LEAST_SWINGS = 16;

  /** A shorter burst of this many swings counts too, if another comes within a second of it. */
  private static final int LEAST_IN_BURST = 10;

  /** A swing differs from the one before by at most this share of the larger. */
  private static final double LIKENESS = 0.25;

  private static final double LEAST_DEGREES = 2;

  /**
   * Smaller swings of the heading are a fault only if there are this many in a row. Any flock has a
   * few.
   */
  private static final double PLAIN_DEGREES = 10;

  private static final int LEAST_SLIGHT_SWINGS = 90;

  /** A longer way to and fro is a patrol, unless it takes a single frame. */
  private static final double WIDEST_IN_TILES = 1.5;

  /** A run of changes in one direction, from one sample to another. */
  private record Swing(int first, int last, double size) {}

  List<Finding> find() {
    double least = agent.usualMove() / 4;
    double most = arena.tile() > 0 ? WIDEST_IN_TILES * arena.tile() : Double.POSITIVE_INFINITY;
    Positions positions = agent.track().positions();
    List<Finding> found = new ArrayList<>();
    for (Point axis : List.of(new Point(1, 0), new Point(0, 1))) {
      lasting(bursts(i -> agent.step(i).dot(axis), least, most))
          .forEach(swings -> found.add(toAndFro(swings, axis)));
    }
    List<Finding> ofPosition = Finding.joined(found);
    IntToDoubleFunction turn =
        i ->
            Headings.turn(
                arena.units().degrees(positions.heading(i - 1)),
                arena.units().degrees(positions.heading(i)));
    for (List<Swing> swings :
        lasting(
            bursts(turn, LEAST_DEGREES, 360).stream().filter(Oscillating::isPlainToSee).toList())) {
      // An agent that goes to and fro turns round as well, which is the same fault.
      int middle = agent.frame(swings.get(swings.size() / 2).first());
      if (ofPosition.stream().noneMatch(finding -> finding.covers(middle))) {
        found.add(swinging(swings));
      }
    }
    return found;
  }

  private static boolean isPlainToSee(List<Swing> turns) {
    return turns.size() >= LEAST_SLIGHT_SWINGS
        || turns.get(turns.size() / 2).size() >= PLAIN_DEGREES;
  }

  private List<List<Swing>> lasting(List<List<Swing>> bursts) {
    IntPredicate isSoonAfterLast =
        i ->
            i > 0
                && i < bursts.size()
                && from(bursts.get(i)) - to(bursts.get(i - 1)) <= Finding.PAUSE;
    return IntStream.range(0, bursts.size())
        .filter(
            i ->
                bursts.get(i).size() >= LEAST_SWINGS
                    || isSoonAfterLast.test(i)
                    || isSoonAfterLast.test(i + 1))
        .mapToObj(bursts::get)
        .toList();
  }

  /**
   * Returns each burst of regular swings. {@code change} gives a value's change from the sample
   * before.
   */
  private List<List<Swing>> bursts(IntToDoubleFunction change, double least, double most) {
    List<List<Swing>> bursts = new ArrayList<>();
    List<Swing> run = new ArrayList<>();
    int first = 0;
    int last = 0;
    double size = 0;
    for (int i = 1; i <= agent.size(); i++) {
      double next = agent.continues(i) ? change.applyAsDouble(i) : Double.NaN;
      if (Math.abs(next) < 1e-9) {
        continue;
      }
      if (next * size > 0) {
        size += next;
        last = i;
        continue;
      }
      Swing swing = new Swing(first, last, Math.abs(size));
      boolean counts =
          swing.size() > 0
              && swing.size() >= least
              && (swing.size() <= most || frames(swing) == 1)
              && frames(swing) <= agent.fewFrames();
      if (!counts || !isLike(run, swing)) {
        end(run, bursts);
      }
      if (counts) {
        run.add(swing);
      }
      first = Double.isNaN(next) || size == 0 ? i - 1 : last;
      last = i;
      size = Double.isNaN(next) ? 0 : next;
    }
    end(run, bursts);
    return bursts;
  }

  private static void end(List<Swing> run, List<List<Swing>> bursts) {
    if (run.size() >= LEAST_IN_BURST) {
      bursts.add(List.copyOf(run));
    }
    run.clear();
  }

  private int frames(Swing swing) {
    return agent.frame(swing.last()) - agent.frame(swing.first());
  }

  /**
   * Whether a swing takes back the one before, and lasts about as long as the last one in its own
   * direction.
   */
  private boolean isLike(List<Swing> run, Swing swing) {
    if (run.isEmpty()) {
      return true;
    }
    double before = run.get(run.size() - 1).size();
    return Math.abs(swing.size() - before) <= LIKENESS * Math.max(swing.size(), before)
        && (run.size() < 2
            || Math.abs(frames(swing) - frames(run.get(run.size() - 2)))
                <= Math.max(1, agent.fewFrames() / 4));
  }

  private Finding toAndFro(List<Swing> swings, Point axis) {
    Swing typical = swings.get(swings.size() / 2);
    Point middle = agent.at(typical.first()).plus(agent.at(typical.last())).times(0.5);
    String message =
        agent.track().title()
            + " goes to and fro by "
            + arena.length(typical.size())
            + " in "
            + (axis.x() > 0 ? "x" : "y")
            + " near "
            + Narration.measured(middle)
            + rate(swings)
            + cause(swings).or(() -> overshoot(typical, axis)).orElse("");
    return finding(swings, message, middle);
  }

  private Finding swinging(List<Swing> swings) {
    Swing typical = swings.get(swings.size() / 2);
    boolean turnsEvenly =
        swings.stream()
            .skip(1)
            .limit(LEAST_SWINGS / 2)
            .allMatch(swing -> Math.abs(swing.size() - swings.get(1).size()) < 0.1);
    boolean overshoots =
        turnsEvenly
            && typical.size() < 90
            && agent.track().targetAt(agent.frame(typical.first())).isPresent();
    String message =
        agent.track().title()
            + " swings its heading by "
            + Narration.rough(typical.size())
            + "°"
            + rate(swings)
            + cause(swings)
                .orElse(
                    overshoots
                        ? " It seems to turn by a fixed amount, which takes it past the heading"
                            + " that it wants. Turn by no more than the angle that is left."
                        : "");
    return finding(swings, message, agent.at(typical.first()));
  }

  private String rate(List<Swing> swings) {
    return ", and turns back "
        + swings.size()
        + " times in "
        + Narration.count(to(swings) - from(swings), "frame")
        + ".";
  }

  private int from(List<Swing> swings) {
    return agent.frame(swings.get(0).first());
  }

  private int to(List<Swing> swings) {
    return agent.frame(swings.get(swings.size() - 1).last());
  }

  private Finding finding(List<Swing> swings, String message, Point where) {
    return new Finding(
        agent.name(), Finding.Kind.OSCILLATING, from(swings), to(swings), message, where, 0);
  }

  private Optional<String> cause(List<Swing> swings) {
    Track track = agent.track();

    int middle = swings.size() / 2;
    List<Optional<Point>> targets =
        IntStream.range(0, 3)
            .mapToObj(i -> track.targetAt(agent.frame(swings.get(middle + i).last())))
            .toList();
    return targets.stream().allMatch(Optional::isPresent)
            && targets.get(0).equals(targets.get(2))
            && !targets.get(0).equals(targets.get(1))
        ? Optional.of(
            " Its target switches between "
                + Narration.measured(targets.get(0).orElseThrow())
                + " and "
                + Narration.measured(targets.get(1).orElseThrow())
                + " with each turn.")
        : Optional.empty();
  }

  private Optional<String> overshoot(Swing swing, Point axis) {
    return agent
        .track()
        .targetAt(agent.frame(swing.last()))
        .filter(
            target ->
                target.minus(agent.at(swing.first())).dot(axis)
                        * target.minus(agent.at(swing.last())).dot(axis)
                    <= 0)
        .map(
            target ->
                " Each move takes it past its target at "
                    + Narration.measured(target)
                    + ". Move by no more than the distance that is left.");
  }
}
