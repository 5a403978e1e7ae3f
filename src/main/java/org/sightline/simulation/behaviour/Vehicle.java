package org.sightline.simulation.behaviour;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Tank;
import org.sightline.world.steering.Avoid;
import org.sightline.world.terrain.Blocker;
import org.sightline.world.terrain.Terrain;

/** A tank's body during one frame, and the only ways in which a behaviour can turn and move it. */
public final class Vehicle {
  /** An angle too small to be anything but rounding, in degrees. */
  static final double FACING = 1e-7;

  /** The other bodies' say in a tank's moves during one frame. */
  public interface Traffic {
    Crowd crowd();

    /** Returns the tank's index in the crowd. */
    int index();

    /** Notes what the tank is going after in this frame. */
    void chasing(Target target);

    /** Whether the tank spends this frame making way, waiting, or stopped beside a taken goal. */
    boolean holdsBack(Target target);

    /** Whether other bodies took the tank off its line in the last frame. */
    boolean wasJostled();

    /** Whether the tank has come as near to a point as the bodies round it allow. */
    boolean isAsNearAsItCanBe(Point point);

    /** Returns where the tank ends up when it tries to drive a way that is clear of obstacles. */
    Point resolve(Segment way);
  }

  private final Tank tank;
  private final Terrain terrain;
  private @Nullable Traffic traffic;
  private Body body;
  private @Nullable Point target;
  private double driven;
  private boolean pushedOffCourse;
  private boolean keepsToPlan;

  Vehicle(Tank tank, Body body, Terrain terrain) {
    this.tank = tank;
    this.body = body;
    this.terrain = terrain;
  }

  /**
   * Lets other bodies change this frame's moves. A tank that joins no traffic drives through them.
   */
  public void join(Traffic bodies) {
    traffic = bodies;
  }

  /** Returns the traffic that the tank has joined. Only a tank in a crowd may ask. */
  public Traffic traffic() {
    return Objects.requireNonNull(traffic);
  }

  public Tank tank() {
    return tank;
  }

  public PositionUnit unit() {
    return new PositionUnit(tank, terrain.scenario().tileSize());
  }

  public Body body() {
    return body;
  }

  public Point at() {
    return body.at();
  }

  public boolean avoids() {
    return tank.avoid() == Avoid.ORCA && !keepsToPlan;
  }

  /**
   * For this frame the tank neither avoids nor slides, as its behaviour keeps it clear of other
   * bodies.
   */
  public void keepToPlan() {
    keepsToPlan = true;
  }

  public boolean keepsToPlan() {
    return keepsToPlan;
  }

  /** The tank means to stand in this frame, so its standing is no finding. */
  public void waitItsTurn() {
    target = null;
  }

  /** Whether other bodies can change the tank's moves. */
  public boolean heedsBodies() {
    return avoids() || terrain.scenario().collide();
  }

  /** Returns the degrees that the tank can turn in a frame. A tank that avoids turns at once. */
  public double turnRate() {
    return avoids() ? 180 : tank.turnRate();
  }

  /**
   * Returns the shorter turn that would face a point, clockwise positive; 0 if the tank faces it.
   */
  public double angleTo(Point aim) {
    double angle = at().equals(aim) ? 0 : Headings.turn(body.heading(), at().bearingTo(aim));
    return Math.abs(angle) > FACING ? angle : 0;
  }

  /** Turns the tank to a heading at once, whatever its turn rate. */
  public void face(double heading) {
    body = new Body(at(), Headings.normal(heading));
  }

  /**
   * Moves the tank to a point that is within its speed, unless an obstacle is in the way. Returns
   * the blocked run, or the run that the tank made, which other bodies may have changed.
   */
  public ClearanceTest move(Point point) {
    Segment way = new Segment(at(), point);
    Blocker blocker = terrain.obstacles().blocker(way, tank.radius()).orElse(null);
    if (blocker != null) {
      pushedOffCourse |= heedsBodies();
      return new ClearanceTest(way, tank.radius(), blocker, unit());
    }
    Segment made = traffic == null ? way : new Segment(at(), traffic.resolve(way));
    body = new Body(made.to(), body.heading());
    driven += made.length();
    return new ClearanceTest(made, tank.radius(), null, unit());
  }

  /** Faces a point at once and moves toward it. Returns how many pixels the tank moved. */
  public double drive(Point toward) {
    Point from = at();
    if (from.distanceTo(toward) > 1e-6) {
      face(from.bearingTo(toward));
    }
    move(from.toward(toward, tank.speed()));
    return from.distanceTo(at());
  }

  /** Whether the tank is on a point, or as near to it as other bodies allow. */
  public boolean hasReached(Point point) {
    return at().equals(point) || (traffic != null && traffic.isAsNearAsItCanBe(point));
  }

  /** Whether other bodies took the tank off its line in the last frame. */
  public boolean wasJostled() {
    return traffic != null && traffic.wasJostled();
  }

  /**
   * Whether the tank may be off the line to its aim, and so must check that it can still get there.
   */
  public boolean mayBeOffCourse() {
    return avoids() || wasJostled();
  }

  /**
   * Whether an obstacle blocked a move in this frame, perhaps because other bodies pushed the tank.
   */
  public boolean wasPushedOffCourse() {
    return pushedOffCourse;
  }

  /**
   * Returns where the tank would arrive if it came straight at a target from a point. That is just
   * short of touching, since a target in a corner may leave no room to touch it.
   */
  public Point arriving(Point from, Target target) {
    return target.at().toward(from, arrivalDistance(target));
  }

  /** Returns how far the tank's centre is from the target's when the tank arrives. */
  public double arrivalDistance(Target target) {
    return tank.radius() + target.radius() + Arrival.GAP - 0.5;
  }

  /** Returns the point that the tank has tried to reach in this frame, or null. */
  public @Nullable Point target() {
    return target;
  }

  void chasing(Target chased, boolean closesIn) {
    target = closesIn ? chased.at() : null;
    if (traffic != null) {
      traffic.chasing(chased);
    }
  }

  boolean isHeldBack(Target target) {
    return traffic != null && traffic.holdsBack(target);
  }

  double driven() {
    return driven;
  }
}
