package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.recording.Track;

/** Finds where an agent has a target that it is not at, and does not move. */
record Stuck(Movement agent, Arena arena) {
  /** A shorter wait is no fault. This is three seconds. */
  private static final int LEAST_FRAMES = 180;

  /** In a state with one of these in its name, an agent means to stand. */
  private static final Pattern RESTING =
      Pattern.compile(
          "idle|wait|rest|sleep|pause|stand|attack|shoot|fir(e|ing)|aim|cast|reload|stun|frozen|dead|dying");

  List<Finding> find() {
    List<Finding> found = new ArrayList<>();
    double stir = agent.usualMove() / 4;
    for (int first = 0, last; first < agent.size(); first = last + 1) {
      last = first;
      while (agent.continues(last + 1) && agent.at(last + 1).distanceTo(agent.at(first)) <= stir) {
        last++;
      }
      if (isLong(first, last) && !isGamePaused(first, last)) {
        findWhileStill(first, last, found);
      }
    }
    return found;
  }

  private boolean isLong(int first, int last) {
    return agent.frame(last) - agent.frame(first) >= LEAST_FRAMES
        || (arena.staysAsItEnds() && last == agent.size() - 1);
  }

  /** Whether other agents stop at the same moment, and no agent moves while this one stands. */
  private boolean isGamePaused(int first, int last) {
    int from = agent.frame(first);
    int to = agent.frame(last);
    List<Track> others =
        arena.tracks().stream()
            .filter(
                other ->
                    !other.name().equals(agent.name())
                        && other.isPresent(from)
                        && other.isPresent(to))
            .toList();
    return !arena.staysAsItEnds()
        && others.stream().allMatch(other -> other.placeAt(from + 1).equals(other.placeAt(to)))
        && others.stream()
            .anyMatch(
                other ->
                    from > other.positions().frame(0) + 2
                        && !other.placeAt(from - 2).equals(other.placeAt(from + 1)));
  }

  private void findWhileStill(int first, int last, List<Finding> found) {
    for (int from = first, to; from <= last; from = to + 1) {
      to = from;
      if (wantsToMove(from)) {
        while (to < last && wantsToMove(to + 1)) {
          to++;
        }
        if (isLong(from, to) && !standsBesideItsTarget((from + to) / 2)) {
          found.add(finding(from, to));
        }
      }
    }
  }

  private boolean wantsToMove(int sample) {
    int frame = agent.frame(sample);
    Optional<Point> target = agent.track().targetAt(frame);
    return target.isPresent()
        && target.get().distanceTo(agent.at(sample)) > arrivalDistance(frame)
        && agent
            .track()
            .stateAt(frame)
            .filter(state -> RESTING.matcher(state.toLowerCase(Locale.ROOT)).find())
            .isEmpty();
  }

  /** A game's own distance for arriving is not known, so this allows for any usual one. */
  private double arrivalDistance(int frame) {
    double near =
        arena.tile() > 0
            ? 0.6 * arena.tile()
            : Math.max(8 * agent.usualSpeed(), arena.bounds().width() / 100);
    return Math.max(near, agent.track().radiusAt(frame));
  }

  /**
   * An agent that goes after another stops when their bodies meet, which is farther off than for a
   * place.
   */
  private boolean standsBesideItsTarget(int sample) {
    int frame = agent.frame(sample);
    Point target = agent.track().targetAt(frame).orElseThrow();
    return arena
        .otherNear(agent.track(), frame, target, arrivalDistance(frame) / 2)
        .filter(
            other ->
                target.distanceTo(agent.at(sample))
                    <= Math.max(
                        2.5 * arrivalDistance(frame),
                        1.5 * (agent.track().radiusAt(frame) + other.radiusAt(frame))))
        .isPresent();
  }

  private Finding finding(int from, int to) {
    int frame = agent.frame(from);
    Point at = agent.at(from);
    Point target = agent.track().targetAt(frame).orElseThrow();
    String howLong =
        arena.staysAsItEnds() && to == agent.size() - 1
            ? "for good"
            : "for " + Narration.count(agent.frame(to) - frame, "frame");
    String message =
        agent.name()
            + " stands at "
            + Narration.measured(at)
            + " "
            + howLong
            + ", though its target at "
            + Narration.measured(target)
            + " is "
            + arena.length(at.distanceTo(target))
            + " away."
            + cause(frame, at, target);
    return new Finding(
        agent.name(),
        Finding.Kind.STUCK,
        frame,
        agent.frame(to),
        message,
        at,
        agent.track().radiusAt(frame));
  }

  private String cause(int frame, Point at, Point target) {
    double radius = agent.track().radiusAt(frame);
    double reach =
        radius > 0 ? radius + 2 * agent.usualSpeed() + radius / 4 : arrivalDistance(frame) * 1.25;
    double ahead = at.bearingTo(target);
    Optional<String> inFront = obstacleToward(frame, at, ahead, reach);
    if (inFront.isPresent()) {
      return " It is heading straight into " + inFront.get() + ".";
    }
    // A square body catches with its corners, which reach farther than its radius.
    for (int aside = 0; aside <= 90; aside += 10) {
      for (int side : new int[] {-1, 1}) {
        Optional<String> beside = obstacleToward(frame, at, ahead + side * aside, 1.25 * reach);
        if (beside.isPresent()) {
          return " Its body has caught on "
              + beside.get()
              + ", which its way to the target passes too closely.";
        }
      }
    }
    return arena
        .otherNear(agent.track(), frame, at.moved(ahead, reach), 1.25 * reach)
        .map(other -> " " + other.name() + " stands in its way.")
        .orElse(
            arena.walls().areKnown()
                ? " No obstacle touches it, so look at the code that moves it."
                : "");
  }

  private Optional<String> obstacleToward(int frame, Point at, double heading, double reach) {
    return IntStream.rangeClosed(1, 8)
        .mapToObj(eighth -> arena.walls().obstacleAt(frame, at.moved(heading, reach * eighth / 8)))
        .flatMap(Optional::stream)
        .findFirst();
  }
}
