package org.sightline.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.algorithm.steering.Mover;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Controllers;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.Surroundings;
import org.sightline.simulation.behaviour.Target;
import org.sightline.simulation.cache.MapCache;
import org.sightline.simulation.cache.SimulationCache;
import org.sightline.simulation.crowd.Motion;
import org.sightline.simulation.crowd.MoveInCrowd;
import org.sightline.trace.Recorder;
import org.sightline.world.Cancellation;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.recording.Recording;
import org.sightline.world.steering.Avoid;
import org.sightline.world.terrain.Obstacles;

/** The frame as a pure function from one world to the next. For one thread only. */
public final class Simulator {
  public static final int FRAMES_A_SECOND = 60;

  private static final int NO_TANK = -1;

  private final Scenario scenario;
  private final Controllers controllers;
  private final SimulationCache cache;

  /**
   * The run goes on at least until a door is last toggled, and for as long as a recorded ghost
   * moves.
   */
  private final int earliestEnd;

  private final boolean hasCrowd;

  public Simulator(Scenario scenario, Controllers controllers) {
    this(scenario, controllers, StudentProgram.NONE);
  }

  public Simulator(Scenario scenario, Controllers controllers, StudentProgram code) {
    this.scenario = scenario;
    this.controllers = controllers;
    cache = new SimulationCache(scenario, code);
    hasCrowd = Crowd.isIn(scenario);
    Recording ghost = scenario.recording();
    earliestEnd =
        scenario.doors().stream()
            .flatMap(door -> door.toggles().stream())
            .reduce(ghost == null ? 0 : ghost.lines().lastFrame(), Math::max);
  }

  /** Returns the simulator of an edited scenario, which keeps the clusters that are unchanged. */
  Simulator after(Scenario edited) {
    Simulator next = new Simulator(edited, controllers, code());
    // Another title means another file, whose clusters must not be shown as rebuilt.
    if (edited.title().equals(scenario.title())) {
      next.cache.searcher().hierarchies().inherit(cache.searcher().hierarchies());
    }
    return next;
  }

  Controllers controllers() {
    return controllers;
  }

  StudentProgram code() {
    return cache.code();
  }

  public Scenario scenario() {
    return scenario;
  }

  /** Returns the map with its doors as they are in a world. */
  MapCache map(World world) {
    return cache.map(world.doors().openIn(scenario, world.frame()));
  }

  public World start() {
    return World.start(scenario, controllers);
  }

  /**
   * Runs from the start until nothing more can happen, shows each world to the watcher, and returns
   * the last.
   */
  public World run(int mostFrames, Consumer<World> watcher) {
    World world = start();
    watcher.accept(world);
    while (world.frame() < mostFrames && !world.settled()) {
      world = next(world);
      watcher.accept(world);
    }
    return world;
  }

  public World next(World world) {
    return next(world, NO_TANK, Recorder.OFF);
  }

  /**
   * Returns the next world, and tells the recorder every step of the tank with the index {@code
   * watched}.
   */
  public World next(World world, int watched, Recorder recorder) {
    DoorHistory doors = world.doors().next(scenario, world);
    boolean mapChanged = !doors.equals(world.doors());
    MapCache map = cache.map(doors.openIn(scenario, world.frame() + 1));
    Crowd crowd = hasCrowd ? crowdOf(world) : null;
    Obstacles obstacles = map.terrain().obstacles();
    List<PlayerState> players = new ArrayList<>(world.players().size());
    List<Target> targets = new ArrayList<>(world.players().size());
    for (Player player : scenario.players()) {
      int index = players.size();
      PlayerState moved =
          world
              .players()
              .get(index)
              .next(
                  player,
                  obstacles,
                  way ->
                      crowd != null && scenario.collide()
                          ? crowd.slide(index, way, obstacles)
                          : way.to());
      if (crowd != null) {
        crowd.moved(index, moved.body().at());
      }
      players.add(moved);
      targets.add(new Target(player.id(), moved.body().at(), player.radius(), true));
    }
    Surroundings frame =
        Surroundings.of(
            world.frame() + 1,
            controllers,
            cache,
            map,
            crowd,
            targets,
            mapChanged ? Set.of() : world.workedOut());
    frame.events().addAll(doors.eventsOf(scenario, frame.frame()));
    world.shells().forEach(shell -> shell.fly(frame).ifPresent(frame.shells()::add));
    List<TankState> tanks =
        updateTanks(
            mapChanged
                ? world.tanks().stream().map(TankState::afterMapChange).toList()
                : world.tanks(),
            frame,
            watched,
            recorder);

    Optional<Event> ending = WinCondition.judge(scenario, frame, tanks);
    ending.ifPresent(frame.events()::add);
    boolean still =
        players.equals(world.players())
            && tanks.equals(world.tanks())
            && world.shells().isEmpty()
            && frame.shells().isEmpty()
            && !mapChanged
            && frame.frame() >= earliestEnd;
    boolean hasWorkedOutMore = mapChanged || frame.workedOut().size() > world.workedOut().size();
    return new World(
        frame.frame(),
        players,
        tanks,
        List.copyOf(frame.shells()),
        doors,
        hasWorkedOutMore ? frame.workedOut() : world.workedOut(),
        List.copyOf(frame.events()),
        still || ending.isPresent());
  }

  private Crowd crowdOf(World world) {
    List<Mover> movers = new ArrayList<>();
    for (int i = 0; i < world.players().size(); i++) {
      movers.add(
          new Mover(
              scenario.players().get(i), world.players().get(i).body().at(), Point.ZERO, false));
    }
    for (int i = 0; i < world.tanks().size(); i++) {
      Tank tank = scenario.tanks().get(i);
      TankState state = world.tanks().get(i);
      movers.add(
          new Mover(
              tank,
              state.body().at(),
              state.motion().velocity(),
              tank.avoid() == Avoid.ORCA,
              state.motion().intent()));
    }
    return new Crowd(movers);
  }

  /**
   * Every tank senses before any decides, so that an alert reaches the whole squad in the same
   * frame.
   */
  private List<TankState> updateTanks(
      List<TankState> before, Surroundings frame, int watched, Recorder recorder) {
    Crowd crowd = frame.crowd();
    AgentContext[] contexts = new AgentContext[before.size()];
    List<MoveInCrowd> moves = crowd == null ? List.of() : new ArrayList<>(before.size());
    for (int i = 0; i < before.size(); i++) {
      Tank tank = scenario.tanks().get(i);
      TankState state = before.get(i);
      frame.tanks().add(new Surroundings.Mate(tank, state.controller(), state.body().at()));
      contexts[i] =
          new AgentContext(
              frame, tank, state.body(), state.status(), i == watched ? recorder : Recorder.OFF);
      if (crowd != null) {
        moves.add(
            MoveInCrowd.begin(crowd, scenario.players().size() + i, contexts[i], state.motion()));
      }
      state.controller().sense(contexts[i]);
    }
    List<TankState> after = new ArrayList<>(before.size());
    for (int i = 0; i < before.size(); i++) {
      Cancellation.check();
      TankState state = before.get(i);
      Controller updated = state.controller().update(contexts[i]);
      Motion motion = crowd == null ? Motion.NONE : moves.get(i).finish();
      TankState next = state.after(contexts[i], updated, motion);
      after.add(next);
      frame
          .tanks()
          .set(
              i,
              new Surroundings.Mate(scenario.tanks().get(i), next.controller(), state.body().at()));
    }
    return after;
  }
}
