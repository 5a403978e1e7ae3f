package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;

/** Finds where an agent has its centre inside an obstacle. */
record InWall(Movement agent, Arena arena) {
  List<Finding> find() {
    List<Finding> found = new ArrayList<>();
    for (int first = 0, last; first < agent.size() && arena.walls().areKnown(); first = last + 1) {
      last = first;
      Optional<String> obstacle = obstacleAt(first);
      if (obstacle.isPresent()) {
        while (agent.continues(last + 1) && obstacleAt(last + 1).isPresent()) {
          last++;
        }
        found.add(finding(first, last, obstacle.get()));
      }
    }
    return found;
  }

  private Optional<String> obstacleAt(int sample) {
    Point at = agent.at(sample);
    return at.isFinite() ? arena.walls().obstacleAt(agent.frame(sample), at) : Optional.empty();
  }

  private Finding finding(int first, int last, String obstacle) {
    String message =
        agent.track().title()
            + " has its centre inside "
            + obstacle
            + ", at "
            + Narration.measured(agent.at(first))
            + ", and is inside an obstacle for "
            + Narration.count(agent.frame(last) - agent.frame(first) + 1, "frame")
            + ". "
            + cause(first);
    return new Finding(
        agent.name(),
        Finding.Kind.IN_WALL,
        agent.frame(first),
        agent.frame(last),
        message,
        agent.at(first),
        0);
  }

  private String cause(int first) {
    if (!agent.continues(first)) {
      return "It was put there, so check its starting place, and that the map and the positions"
          + " have the same units and axes. If it belongs there, give it \"allow\": \"in-wall\".";
    }
    if (arena.walls().obstacleAt(agent.frame(first), agent.at(first - 1)).isPresent()) {
      return "The obstacle appeared on top of it.";
    }
    return "It came in with a move of "
        + arena.length(agent.move(first))
        + " from "
        + Narration.measured(agent.at(first - 1))
        + ", which nothing stopped.";
  }
}
