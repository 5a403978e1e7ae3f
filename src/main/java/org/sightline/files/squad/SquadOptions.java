package org.sightline.files.squad;

import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;

/**
 * The user's choices for a problem set that is read as one squad.
 *
 * @param agents how many problems, from the first on, each become an agent
 */
public record SquadOptions(int agents, Cooperate settings) {
  public static SquadOptions of(int agents, MapfAlgorithm algorithm) {
    return new SquadOptions(agents, Cooperate.DEFAULTS.withAlgorithm(algorithm));
  }
}
