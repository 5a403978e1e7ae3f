package org.sightline.simulation.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.trace.Line;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.SeededRandom;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.terrain.Obstacles;

/**
 * One tank's view of one frame, and all that a controller is given. It has four parts: the {@link
 * Vehicle}, the {@link TankSenses}, the {@link Planner} and the {@link TankLog}. The few calls that
 * nearly every behaviour makes are repeated here.
 */
public final class AgentContext {
  private final Surroundings world;
  private final Vehicle vehicle;
  private final TankSenses senses;
  private final TankLog log;

  /** The planner is made on first use, since most tanks never plan. */
  private @Nullable Planner planner;

  public AgentContext(
      Surroundings world, Tank tank, Body body, Status lastStatus, Recorder recorder) {
    this.world = world;
    vehicle = new Vehicle(tank, body, world.map().terrain());
    senses = new TankSenses(world, vehicle);

    log = new TankLog(world, tank.id(), lastStatus, recorder);
  }

  public Vehicle vehicle() {
    return vehicle;
  }

  public TankSenses senses() {
    return senses;
  }

  public Planner planner() {
    if (planner == null) {
      planner = new Planner(world, radius(), log.recorder());
    }
    return planner;
  }

  public TankLog log() {
    return log;
  }

  public int frame() {
    return world.frame();
  }

  public Scenario scenario() {
    return world.map().terrain().scenario();
  }

  public Obstacles obstacles() {
    return world.map().terrain().obstacles();
  }

  public Tank tank() {
    return vehicle.tank();
  }

  public Point at() {
    return vehicle.at();
  }

  public double heading() {
    return vehicle.body().heading();
  }

  public double radius() {
    return tank().radius();
  }

  /** See {@link Vehicle#face}. */
  public void face(double heading) {
    vehicle.face(heading);
  }

  /** See {@link Vehicle#move}. */
  public ClearanceTest move(Point point) {
    return vehicle.move(point);
  }

  /** Fires a shell straight ahead, at so many pixels a frame. */
  public void fire(double speed) {
    world.shells().add(new Shell(tank().id(), at().moved(heading(), radius()), heading(), speed));
    log.emit(EventType.FIRED);
  }

  /** Records that a line of pseudocode has run. The facts fill the blanks of its sentence. */
  public void step(Line line, Object... facts) {
    log.recorder().step(line, facts);
  }

  /** See {@link TankLog#report}. */
  public void report(Status now) {
    log.report(now);
  }

  /** Returns a seed that differs from tank to tank, and with the scenario's seed. */
  public long ownSeed() {
    return SeededRandom.seedFor(scenario().seed(), tank().id());
  }

  /** Returns what makes controllers for this tank. A guard makes its chase with it. */
  public Controllers.Spawn spawn() {
    return world.controllers().spawn(scenario(), tank().id());
  }

  /** Returns a controller that takes over in this frame, wherever the tank has been until now. */
  public Controller begin(Behaviour settings) {
    Controller fresh = spawn().controller(settings);
    return frame() == 1 ? fresh : fresh.begunLate(this);
  }

  /** Returns what the tank has spent so far in this frame. */
  public Effort effort() {
    long cells = planner == null ? 0 : planner.cellsExpanded();
    return new Effort(vehicle.driven(), senses.linesTested(), cells);
  }
}
