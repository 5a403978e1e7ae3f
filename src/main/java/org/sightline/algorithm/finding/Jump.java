package org.sightline.algorithm.finding;

import java.util.List;
import java.util.stream.IntStream;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;

/** Finds where an agent moves many times its usual step in one frame. */
record Jump(Movement agent, Arena arena) {
  private static final double TIMES_USUAL = 10;

  /**
   * A jump is also this many times as long as the agent's long moves, and as the moves just round
   * it.
   */
  private static final double TIMES_LONG = 3;

  private static final int NEIGHBOURS = 5;

  /** A move across this share of the arena may be from one edge to the other. */
  private static final double ACROSS = 0.8;

  List<Finding> find() {
    return IntStream.range(1, agent.size())
        .filter(
            i ->
                agent.speed(i) > TIMES_USUAL * agent.usualSpeed()
                    && agent.move(i) > TIMES_LONG * agent.longMove())
        .filter(i -> standsOut(i) && !wrapsRound(i) && !respawns(i))
        .mapToObj(this::finding)
        .toList();
  }

  /**
   * A dash or a fall is several long moves in a row. A jump has at most one other, which takes it
   * back.
   */
  private boolean standsOut(int sample) {
    return IntStream.range(
                Math.max(1, sample - NEIGHBOURS), Math.min(agent.size(), sample + NEIGHBOURS + 1))
            .filter(i -> TIMES_LONG * agent.move(i) > agent.move(sample))
            .count()
        <= 2;
  }

  /**
   * Whether the agent left by one edge and came in at the other, as in a tunnel or a world with no
   * edges.
   */
  private boolean wrapsRound(int sample) {
    Point jump = agent.step(sample);
    Point travel = agent.step(sample - 1).plus(agent.step(sample + 1));
    return (Math.abs(jump.x()) >= ACROSS * arena.bounds().width() && jump.x() * travel.x() < 0)
        || (Math.abs(jump.y()) >= ACROSS * arena.bounds().height() && jump.y() * travel.y() < 0);
  }

  /**
   * Whether the agent is back where it began, as after a lost life. A position that is cleared to
   * (0, 0) is no respawn.
   */
  private boolean respawns(int sample) {
    return agent.at(sample).distanceTo(agent.at(0)) <= 2 * agent.longMove()
        && !agent.at(sample).equals(Point.ZERO);
  }

  private Finding finding(int sample) {
    String message =
        agent.track().title()
            + " jumps "
            + arena.length(agent.move(sample))
            + ", from "
            + Narration.measured(agent.at(sample - 1))
            + " to "
            + Narration.measured(agent.at(sample))
            + ". That is "
            + Narration.measured(Math.floor(agent.speed(sample) / agent.usualSpeed() + 0.5))
            + " times its usual "
            + arena.length(agent.usualSpeed())
            + " a frame. "
            + cause(sample);
    int frame = agent.frame(sample);
    return new Finding(agent.name(), Finding.Kind.JUMP, frame, frame, message, agent.at(sample), 0);
  }

  private String cause(int sample) {
    Point to = agent.at(sample);
    if (to.equals(Point.ZERO)) {
      return "It lands on (0, 0), so its position may have been cleared, or never set.";
    }
    if (agent
        .track()
        .targetAt(agent.frame(sample))
        .filter(target -> target.distanceTo(to) <= agent.longMove())
        .isPresent()) {
      return "It lands on its target, so it was put there and not moved toward it.";
    }
    if (agent.step(sample).withLength(1).dot(agent.step(sample - 1).withLength(1)) > 0.95) {
      return "It goes on in the same direction, as it would if one slow frame made the time step"
          + " large.";
    }
    return "If the game means this, write \"teleport\": true on that line.";
  }
}
