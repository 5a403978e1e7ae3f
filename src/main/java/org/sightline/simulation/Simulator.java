package org.sightline.simulation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.sightline.behaviour.Surroundings;
import org.sightline.behaviour.Target;
import org.sightline.behaviour.Turn;
import org.sightline.behaviour.Workbench;
import org.sightline.trace.Recorder;
import org.sightline.world.Cancellation;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Terrain;

/** The frame as a pure function from one world to the next. For one thread only. */
public final class Simulator {
  public static final int FRAMES_A_SECOND = 60;

  private static final int NO_TANK = -1;

  private final Scenario scenario;
  private final Workbench bench;

  public Simulator(Scenario scenario) {
    this.scenario = scenario;
    this.bench = new Workbench(scenario);
  }

  public Terrain terrain() {
    return bench.terrain();
  }

  public World start() {
    return World.start(scenario);
  }

  public World next(World world) {
    return next(world, NO_TANK, Recorder.OFF);
  }

  /** The same, telling the recorder every step of the tank with this index. */
  public World next(World world, int watched, Recorder recorder) {
    List<PlayerState> players = new ArrayList<>(world.players().size());
    List<Target> targets = new ArrayList<>(world.players().size());
    for (Player player : scenario.players()) {
      PlayerState moved = world.players().get(players.size()).next(player, terrain().solids());
      players.add(moved);
      targets.add(new Target(player.id(), moved.body().at(), player.radius()));
    }
    List<TankState> tanks = new ArrayList<>(world.tanks());
    List<Surroundings.Mate> mates = new ArrayList<>(tanks.size());
    scenario
        .tanks()
        .forEach(tank -> mates.add(new Surroundings.Mate(tank, tanks.get(mates.size()).mind())));
    Surroundings surroundings =
        new Surroundings(
            world.frame() + 1,
            bench,
            targets,
            mates,
            new HashSet<>(world.outlined()),
            new ArrayList<>());
    for (int i = 0; i < tanks.size(); i++) {
      Cancellation.check();
      Tank tank = scenario.tanks().get(i);
      TankState state = tanks.get(i);
      Turn turn =
          new Turn(
              surroundings,
              tank,
              state.body(),
              state.status(),
              i == watched ? recorder : Recorder.OFF);
      tanks.set(i, state.after(turn, state.mind().think(turn), surroundings.frame()));
      mates.set(i, new Surroundings.Mate(tank, tanks.get(i).mind()));
    }
    boolean settled = players.equals(world.players()) && tanks.equals(world.tanks());
    boolean traced = surroundings.outlined().size() > world.outlined().size();
    return new World(
        surroundings.frame(),
        players,
        tanks,
        traced ? surroundings.outlined() : world.outlined(),
        List.copyOf(surroundings.events()),
        settled);
  }
}
