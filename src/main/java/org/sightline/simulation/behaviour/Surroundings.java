package org.sightline.simulation.behaviour;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.game.GuardSenses;
import org.sightline.simulation.behaviour.game.Shell;
import org.sightline.world.Tank;

/**
 * What all the tanks of one frame share.
 *
 * @param crowd null unless some body takes notice of another
 * @param alarms by squad, the first sighting that any of its guards has made in this frame
 */
public record Surroundings(
    int frame,
    SimulationCache cache,
    MapCache map,
    @Nullable Crowd crowd,
    List<Target> players,
    List<Mate> tanks,
    Set<OutlineId> outlined,
    Map<String, GuardSenses.Sighting> alarms,
    List<Shell> shells,
    List<Event> events) {
  /**
   * A tank with its controller as it is now: updated if its place in the frame's order has come.
   * Its place is where the frame found it.
   */
  public record Mate(Tank tank, Controller controller, Point at) {}

  /** Names an outline that some tank has traced in this run. */
  public record OutlineId(int groupId, double radius) {}

  /** The surroundings as a frame begins, before anything has happened in it. */
  public static Surroundings of(
      int frame,
      SimulationCache cache,
      MapCache map,
      @Nullable Crowd crowd,
      List<Target> players,
      Set<OutlineId> outlined) {
    return new Surroundings(
        frame,
        cache,
        map,
        crowd,
        players,
        new ArrayList<>(),
        new HashSet<>(outlined),
        new HashMap<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }
}
