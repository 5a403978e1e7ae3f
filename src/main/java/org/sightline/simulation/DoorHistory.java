package org.sightline.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.trace.Sorted;
import org.sightline.world.Agent;
import org.sightline.world.Door;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.Obstacles;
import org.sightline.world.terrain.Terrain;

/**
 * When the doors have really opened and shut so far.
 *
 * @param changes for each of the scenario's doors, the frames in which it opened or shut, in order
 */
public record DoorHistory(List<List<Integer>> changes) {
  /**
   * A body that only rests against a door, to within this many pixels, does not hold the door open.
   */
  private static final double TOUCH = 1e-7;

  static DoorHistory start(Scenario scenario) {
    return new DoorHistory(Collections.nCopies(scenario.doors().size(), List.of()));
  }

  /**
   * Returns the history once the doors have changed, at the start of the frame that follows a
   * world.
   */
  DoorHistory next(Scenario scenario, World before) {
    int frame = before.frame() + 1;
    DoorHistory next = this;
    for (int i = 0; i < changes.size(); i++) {
      Door door = scenario.doors().get(i);
      boolean open = isOpen(scenario, i, frame);
      if (open != door.isToBeOpen(frame) && !(open && holdsABody(scenario, door, before))) {
        List<List<Integer>> changed = new ArrayList<>(next.changes);
        changed.set(i, Stream.concat(changes.get(i).stream(), Stream.of(frame)).toList());
        next = new DoorHistory(List.copyOf(changed));
      }
    }
    return next;
  }

  private static boolean holdsABody(Scenario scenario, Door door, World world) {
    List<Agent> agents = scenario.agents();
    List<Body> bodies = world.bodies();
    return door.tiles().stream()
        .map(scenario::boxOf)
        .anyMatch(
            tile ->
                IntStream.range(0, agents.size())
                    .anyMatch(
                        i -> tile.distanceTo(bodies.get(i).at()) < agents.get(i).radius() - TOUCH));
  }

  private boolean isOpen(Scenario scenario, int door, int frame) {
    List<Integer> own = changes.get(door);
    int count = Sorted.lastAtMost(own.size(), own::get, frame) + 1;
    return scenario.doors().get(door).open() == (count % 2 == 0);
  }

  /**
   * Returns whether each door was open in a frame. A frame still to come has the doors as they are
   * now.
   */
  public List<Boolean> openIn(Scenario scenario, int frame) {
    return IntStream.range(0, changes.size())
        .mapToObj(door -> isOpen(scenario, door, frame))
        .toList();
  }

  List<Event> eventsOf(Scenario scenario, int frame) {
    return IntStream.range(0, changes.size())
        .filter(door -> isOpen(scenario, door, frame) != isOpen(scenario, door, frame - 1))
        .mapToObj(
            door ->
                new Event(
                    frame,
                    scenario.doors().get(door).id(),
                    isOpen(scenario, door, frame) ? EventType.OPENED : EventType.SHUT,
                    Map.of()))
        .toList();
  }

  /** Returns the obstacles of each frame, for replaying a player's route. */
  public IntFunction<Obstacles> obstacles(Scenario scenario) {
    Map<List<Boolean>, Obstacles> made = new HashMap<>();
    return frame ->
        made.computeIfAbsent(
            openIn(scenario, frame), open -> new Terrain(scenario, open).obstacles());
  }
}
