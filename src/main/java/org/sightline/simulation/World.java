package org.sightline.simulation;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Controllers;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.Shell;
import org.sightline.world.Scenario;

/**
 * Everything that moves, as it is after a frame. Frame 0 is the start.
 *
 * @param workedOut what tanks have worked out from the map so far, such as outlines
 * @param events what happened in this frame
 * @param settled whether this frame ended a game, or changed nothing so that no later one can
 */
public record World(
    int frame,
    List<PlayerState> players,
    List<TankState> tanks,
    List<Shell> shells,
    DoorHistory doors,
    Set<Object> workedOut,
    List<Event> events,
    boolean settled) {
  public static World start(Scenario scenario, Controllers controllers) {
    return start(
        scenario,
        scenario.tanks().stream()
            .map(tank -> TankState.start(tank, controllers.spawn(scenario, tank.id())))
            .toList());
  }

  private static World start(Scenario scenario, List<TankState> tanks) {
    return new World(
        0,
        scenario.players().stream().map(PlayerState::start).toList(),
        tanks,
        List.of(),
        DoorHistory.start(scenario),
        Set.of(),
        List.of(),
        false);
  }

  /** Returns frame 0 for a board on which no tank runs. */
  public static World withoutTanks(Scenario scenario) {
    return start(scenario, List.of());
  }

  /** Returns every body, in the order of {@link Scenario#agents}. */
  public List<Body> bodies() {
    return Stream.concat(
            players.stream().map(PlayerState::body), tanks.stream().map(TankState::body))
        .toList();
  }
}
