package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sightline.world.recording.Track;

/** All that went wrong with one agent. */
public final class Findings {
  private Findings() {}

  /** Returns the findings in the order in which they begin. */
  public static List<Finding> of(Track track, Arena arena) {
    Movement agent = new Movement(track);
    List<Finding> findings = new ArrayList<>();
    for (List<Finding> episodes :
        List.of(
            new Stuck(agent, arena).find(),
            new Orbiting(agent, arena).find(),
            new Oscillating(agent, arena).find(),
            new InWall(agent, arena).find(),
            new Jump(agent, arena).find(),
            new Flicker(track, agent.fewFrames()).find(),
            new NotANumber(agent).find())) {
      findings.addAll(Finding.joined(episodes));
    }
    findings.sort(Comparator.comparingInt(Finding::from));
    return findings;
  }
}
