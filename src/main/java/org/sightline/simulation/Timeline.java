package org.sightline.simulation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Event;
import org.sightline.world.Door;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/**
 * A run that grows on demand and can give back any of its frames. It keeps checkpoints, ever
 * farther apart as it grows, and plays on from the nearest. For one thread only.
 */
public final class Timeline {
  /** The longest run, which is an hour. */
  public static final int MOST_FRAMES = 60 * 60 * Simulator.FRAMES_A_SECOND;

  /** At most this many states of agents are kept, over all checkpoints. */
  private static final int BUDGET = 60_000;

  /** Only this many lanes show the doors' events, which would swell the lanes of a crowd. */
  private static final int LANES_WITH_DOORS = 12;

  private final Simulator simulator;
  private final int mostCheckpoints;
  private final Map<String, Lane> lanes = new LinkedHashMap<>();
  private final List<Trail> trails = new ArrayList<>();
  private TankTracks tracks;
  private List<World> checkpoints = new ArrayList<>();
  private int spacing = 1;
  private World last;
  private World recent;

  public Timeline(Simulator simulator) {
    this(simulator, BUDGET / Math.max(1, simulator.scenario().agents().size()));
  }

  Timeline(Simulator simulator, int mostCheckpoints) {
    this.mostCheckpoints = mostCheckpoints;
    this.simulator = simulator;
    tracks = new TankTracks(simulator.scenario(), !simulator.code().equals(StudentProgram.NONE));
    last = simulator.start();
    recent = last;
    checkpoints.add(last);
    for (Tank tank : simulator.scenario().tanks()) {
      lanes.put(tank.id(), new Lane(tank.id(), new ArrayList<>(), new ArrayList<>()));
      trails.add(new Trail(tank.at()));
    }
    note(last);
  }

  /**
   * Returns the timeline of an edited scenario. If only routes or toggles were edited, as when a
   * player is steered, it keeps the frames in which the players and the doors still do the same.
   */
  public Timeline after(Scenario edited) {
    Timeline next = new Timeline(simulator.after(edited), mostCheckpoints);
    int kept = framesAlike(edited) / spacing;
    if (kept > 0) {
      next.spacing = spacing;
      next.tracks = tracks.upTo(edited, kept * spacing);
      next.checkpoints = new ArrayList<>(checkpoints.subList(0, kept + 1));
      next.last = checkpoints.get(kept);
      next.lanes.replaceAll((tank, empty) -> requireNonNull(lanes.get(tank)).upTo(kept * spacing));
      for (int tank = 0; tank < trails.size(); tank++) {
        next.trails.set(
            tank, trails.get(tank).cutAt(kept * spacing, next.last.tanks().get(tank).body().at()));
      }
    }
    return next;
  }

  private int framesAlike(Scenario edited) {
    Scenario scenario = simulator.scenario();
    if (!withoutRoutesOrToggles(scenario).equals(withoutRoutesOrToggles(edited))) {
      return 0;
    }
    if (Tank.anyRunsStudentBehaviour(scenario.tanks())) {
      // What the user's code remembers is in no checkpoint.
      return 0;
    }
    if (scenario.collide() && !scenario.players().equals(edited.players())) {
      // Where bodies collide, a route alone does not say where its player will be.
      return 0;
    }
    // The last frame may have been the last only because the old routes ended.
    int alike = Math.max(0, last.frame() - 1);
    for (int i = 0; i < scenario.players().size(); i++) {
      alike =
          PlayerState.framesAlike(
              scenario.players().get(i),
              edited.players().get(i),
              last.doors().obstacles(scenario),
              alike);
    }
    for (int i = 0; i < scenario.doors().size(); i++) {
      alike = Math.min(alike, firstDifference(scenario.doors().get(i), edited.doors().get(i)) - 1);
    }
    return alike;
  }

  private static int firstDifference(Door one, Door other) {
    return one.equals(other)
        ? MOST_FRAMES
        : Stream.concat(one.toggles().stream(), other.toggles().stream())
            .sorted()
            .filter(frame -> one.isToBeOpen(frame) != other.isToBeOpen(frame))
            .findFirst()
            .orElse(MOST_FRAMES);
  }

  private static Scenario withoutRoutesOrToggles(Scenario scenario) {
    return scenario
        .withBookmarks(List.of())
        .withNotes("")
        .withDoors(scenario.doors().stream().map(door -> door.withToggles(List.of())).toList())
        .withPlayers(
            scenario.players().stream().map(player -> player.withRoute(List.of())).toList());
  }

  public Simulator simulator() {
    return simulator;
  }

  public int lastFrame() {
    return last.frame();
  }

  public boolean hasEnded() {
    return last.settled() || last.frame() == MOST_FRAMES;
  }

  /** Whether some tank will never come to rest. */
  public boolean isEndless() {
    return last.tanks().stream().anyMatch(tank -> tank.controller().isEndless());
  }

  /** Runs one more frame. */
  public void grow() {
    last = simulator.next(last);
    note(last);
    if (last.frame() % spacing == 0) {
      checkpoints.add(last);
    }
    if (checkpoints.size() > mostCheckpoints) {
      spacing *= 2;
      checkpoints =
          checkpoints.stream()
              .filter(world -> world.frame() % spacing == 0)
              .collect(Collectors.toCollection(ArrayList::new));
    }
  }

  TankTracks tracks() {
    return tracks;
  }

  private void note(World world) {
    tracks.add(world);
    int index = 0;
    for (Lane lane : lanes.values()) {
      TankState tank = world.tanks().get(index);
      trails.get(index++).extend(world.frame(), tank.body().at());
      List<Lane.Stretch> stretches = lane.stretches();
      Lane.Stretch now = Lane.Stretch.of(world.frame(), tank);
      Lane.Stretch before = stretches.isEmpty() ? null : stretches.get(stretches.size() - 1);
      if (before == null || !now.continues(before)) {
        stretches.add(now);
      }
    }
    for (Event event : world.events()) {
      Lane lane = lanes.get(event.tank());
      if (lane != null) {
        lane.events().add(event);
      } else if (event.isOfDoor()) {
        lanes.values().stream().limit(LANES_WITH_DOORS).forEach(each -> each.events().add(event));
      }
    }
  }

  /** Returns the world after a frame, or after the last frame if the run ends before that. */
  public World worldAt(int frame) {
    while (last.frame() < frame && !hasEnded()) {
      grow();
    }
    if (frame >= last.frame()) {
      return last;
    }
    World world = checkpoints.get(frame / spacing);
    if (recent.frame() > world.frame() && recent.frame() <= frame) {
      world = recent;
    }
    while (world.frame() < frame) {
      world = simulator.next(world);
    }
    recent = world;
    return world;
  }

  /** Returns the driven trail of the tank with this index, ending at {@code at}. */
  public List<Point> trail(int tank, int frame, Point at) {
    return trails.get(tank).upTo(frame, at);
  }

  public Overview overview() {
    return new Overview(
        0, last.frame(), hasEnded(), isEndless(), lanes.values().stream().map(Lane::copy).toList());
  }
}
