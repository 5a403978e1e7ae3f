package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.Wording;
import org.sightline.world.recording.Series;

/** Finds where an agent has a position that is not finite. */
record NotANumber(Movement agent) {
  /**
   * A position this many times as far out as the first shows that the numbers were already growing
   * without limit.
   */
  private static final double RUNAWAY = 1e6;

  List<Finding> find() {
    List<Finding> found = new ArrayList<>();
    for (int first = 0, last; first < agent.size(); first = last + 1) {
      last = first;
      if (!agent.at(first).isFinite()) {
        while (last + 1 < agent.size() && !agent.at(last + 1).isFinite()) {
          last++;
        }
        Point before = first == 0 ? Point.ZERO : agent.at(first - 1);
        String message =
            agent.track().title()
                + " is at "
                + Narration.measured(agent.at(first))
                + ", which is no place. "
                + (first == 0
                    ? "That is its first line, so its position was never set."
                    : "Its last real position was "
                        + Narration.measured(before)
                        + ". "
                        + cause(first));
        found.add(
            new Finding(
                agent.name(),
                Finding.Kind.NOT_A_NUMBER,
                agent.frame(first),
                agent.frame(last),
                message,
                before,
                0));
      }
    }
    return found;
  }

  private String cause(int first) {
    Point before = agent.at(first - 1);
    int frame = agent.frame(first);
    if (agent.track().targetAt(frame).filter(before::equals).isPresent()) {
      return "That was exactly its target, so the direction to the target divides 0 by 0.";
    }
    if (before.length() > RUNAWAY * Math.max(1, agent.at(0).length())) {
      return "Its moves had been growing without limit.";
    }
    return agent.track().variables().entrySet().stream()
        .filter(
            variable ->
                variable.getValue().at(frame) instanceof Double number && !Double.isFinite(number))
        .findFirst()
        .map(
            variable ->
                Wording.quoted(variable.getKey())
                    + " is "
                    + Series.say(variable.getValue().at(frame))
                    + " too.")
        .orElse("Look for a division by 0, or the square root of a negative number.");
  }
}
