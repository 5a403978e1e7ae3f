package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;

/** Finds where an agent has a target that it is not at, and does not move. */
record Stuck(Movement agent, Arena arena) {
  /** A shorter wait is no fault. This is three seconds. */
  private static final int LEAST_FRAMES = 180;

  /** A stuck agent gets at most this share of the way that it would at its usual pace. */
  private static final double CREEP = 0.05;

  private static final int STEPS_TO_STOP = 20;

  /** In a state with one of these in its name, an agent means to stand. */
  private static final Pattern RESTING =
      Pattern.compile(
          "idle|wait|rest|sleep|pause|stand|attack|shoot|fir(e|ing)|aim|cast|reload|stun|frozen|dead|dying");

  List<Finding> find() {
    List<Finding> found = new ArrayList<>();
    for (int anchor = 0, end; anchor < agent.size(); anchor = end + 1) {
      end = anchor;
      while (agent.continues(end + 1)
          && agent.at(end + 1).distanceTo(agent.at(anchor)) <= creep()) {
        end++;
      }
      // The agent's last steps before it stops, and its first after, are no part of standing.
      int first = anchor;
      int last = end;
      while (first < Math.min(last, anchor + STEPS_TO_STOP)
          && agent.speed(first + 1) > agent.pace() / 4) {
        first++;
      }
      while (last > Math.max(first, end - STEPS_TO_STOP) && agent.speed(last) > agent.pace() / 4) {
        last--;
      }
      if (isLong(first, last) && !isGamePaused(first, last)) {
        findWhileStill(first, last, found);
      }
    }
    return found;
  }

  /** An agent that is pressed against a wall often slides a little, and is still stuck. */
  private double creep() {
    double share = CREEP * LEAST_FRAMES * agent.pace();
    return arena.tile() > 0 ? Math.min(share, arena.tile() / 2) : share;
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
            : Math.max(8 * agent.pace(), arena.bounds().width() / 100);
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
        agent.track().title()
            + " stands at "
            + Narration.measured(at)
            + " "
            + howLong
            + ", though its target at "
            + Narration.measured(target)
            + " is "
            + arena.length(at.distanceTo(target))
            + " away."
            + failedSearch(frame, agent.frame(to)).orElseGet(() -> obstruction(frame, at, target));
    return new Finding(
        agent.name(),
        Finding.Kind.STUCK,
        frame,
        agent.frame(to),
        message,
        at,
        agent.track().radiusAt(frame));
  }

  private Optional<String> failedSearch(int from, int to) {
    Timed<Note.OfSearch> lines = agent.track().searchLines();
    int last = lines.countBy(to) - 1;
    boolean hasFailed =
        last >= 0
            && lines.frame(last) >= from - LEAST_FRAMES
            && lines.get(last) instanceof Note.SearchPath path
            && path.cells().isEmpty();
    return hasFailed
        ? Optional.of(" In frame " + lines.frame(last) + " it found no way there.")
        : Optional.empty();
  }

  private String obstruction(int frame, Point at, Point target) {
    double radius = agent.track().radiusAt(frame);
    double reach =
        radius > 0 ? radius + 2 * agent.pace() + radius / 4 : arrivalDistance(frame) * 1.25;
    double ahead = at.bearingTo(target);
    Optional<String> inFront = obstacleToward(frame, at, ahead, reach);
    if (inFront.isPresent()) {
      return " It is heading straight into " + inFront.get() + ".";
    }
    Optional<Track> blocker =
        arena.otherNear(agent.track(), frame, at.moved(ahead, reach / 2), 1.5 * reach);
    if (blocker.isPresent()) {
      return " " + blocker.get().title() + " stands against it.";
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
    return arena.walls().areKnown()
        ? " No obstacle touches it, so its own decisions hold it there."
        : "";
  }

  private Optional<String> obstacleToward(int frame, Point at, double heading, double reach) {
    return IntStream.rangeClosed(1, 8)
        .mapToObj(eighth -> arena.walls().obstacleAt(frame, at.moved(heading, reach * eighth / 8)))
        .flatMap(Optional::stream)
        .findFirst();
  }
}
