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
import org.sightline.simulation.cache.MapCache;
import org.sightline.simulation.cache.SimulationCache;
import org.sightline.world.Tank;

/**
 * What all the tanks of one frame share.
 *
 * @param crowd null unless some body takes notice of another
 * @param workedOut see {@link Planner#isFirstToNeed}
 * @param blackboard see {@link TankSenses#shared}
 */
public record Surroundings(
    int frame,
    Controllers controllers,
    SimulationCache cache,
    MapCache map,
    @Nullable Crowd crowd,
    List<Target> players,
    List<Mate> tanks,
    Set<Object> workedOut,
    Map<Class<?>, Object> blackboard,
    List<Shell> shells,
    List<Event> events) {
  /**
   * A tank as the others see it.
   *
   * @param controller already updated, if the tank has had its turn in this frame
   * @param at where the tank was when the frame began
   */
  public record Mate(Tank tank, Controller controller, Point at) {}

  /** Returns the surroundings as a frame begins, before anything has happened in it. */
  public static Surroundings of(
      int frame,
      Controllers controllers,
      SimulationCache cache,
      MapCache map,
      @Nullable Crowd crowd,
      List<Target> players,
      Set<Object> workedOut) {
    return new Surroundings(
        frame,
        controllers,
        cache,
        map,
        crowd,
        players,
        new ArrayList<>(),
        new HashSet<>(workedOut),
        new HashMap<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }
}
