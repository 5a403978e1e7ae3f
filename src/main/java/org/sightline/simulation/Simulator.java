package org.sightline.simulation;

import java.util.ArrayList;
import java.util.List;
import org.sightline.behaviour.Mind;
import org.sightline.behaviour.Surroundings;
import org.sightline.behaviour.Target;
import org.sightline.behaviour.Turn;
import org.sightline.search.Searcher;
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
  private final Terrain terrain;
  private final Searcher searcher = new Searcher();

  public Simulator(Scenario scenario) {
    this.scenario = scenario;
    this.terrain = new Terrain(scenario);
  }

  public Terrain terrain() {
    return terrain;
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
      PlayerState moved = world.players().get(players.size()).next(player, terrain.solids());
      players.add(moved);
      targets.add(new Target(player.id(), moved.body().at(), player.radius()));
    }
    Surroundings surroundings =
        new Surroundings(world.frame() + 1, terrain, searcher, targets, new ArrayList<>());
    List<TankState> tanks = new ArrayList<>(world.tanks().size());
    for (Tank tank : scenario.tanks()) {
      Cancellation.check();
      TankState state = world.tanks().get(tanks.size());
      Turn turn =
          new Turn(
              surroundings,
              tank,
              state.body(),
              state.status(),
              tanks.size() == watched ? recorder : Recorder.OFF);
      Mind mind = state.mind().think(turn);
      tanks.add(new TankState(turn.body(), mind, turn.status()));
    }
    boolean settled = players.equals(world.players()) && tanks.equals(world.tanks());
    return new World(
        surroundings.frame(), players, tanks, List.copyOf(surroundings.events()), settled);
  }
}
