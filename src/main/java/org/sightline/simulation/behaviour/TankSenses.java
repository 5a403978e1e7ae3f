package org.sightline.simulation.behaviour;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Tank;
import org.sightline.world.terrain.Blocker;
import org.sightline.world.terrain.Obstacles;

/** What a tank can find out in one frame: where the other bodies are, and which runs are clear. */
public final class TankSenses {
  private final Surroundings world;
  private final Vehicle vehicle;
  private long linesTested;

  TankSenses(Surroundings world, Vehicle vehicle) {
    this.world = world;
    this.vehicle = vehicle;
  }

  /** Returns the player with this id, or the nearest player if the id is null. */
  public Optional<Target> player(@Nullable String id) {
    Target nearest = null;
    for (Target player : world.players()) {
      if ((id == null || player.id().equals(id))
          && (nearest == null || distanceTo(player) < distanceTo(nearest))) {
        nearest = player;
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** Returns the players, nearest first. */
  public Stream<Target> players() {
    return world.players().stream().sorted(Comparator.comparingDouble(this::distanceTo));
  }

  private double distanceTo(Target player) {
    return player.at().distanceTo(vehicle.at());
  }

  /** Returns all the tanks, this one included. */
  public Stream<Surroundings.Mate> tanks() {
    return world.tanks().stream();
  }

  /** Returns the other tanks of this tank's squad. */
  public Stream<Surroundings.Mate> squadMates() {
    Tank self = vehicle.tank();
    String squad = self.squad();
    return squad == null
        ? Stream.empty()
        : tanks()
            .filter(
                mate -> squad.equals(mate.tank().squad()) && !mate.tank().id().equals(self.id()));
  }

  /** Returns a target's velocity. Only a tank in a crowd may ask. */
  public Point velocityOf(Target target) {
    int player = target.isPlayer() ? world.players().indexOf(target) : -1;
    return player < 0 ? Point.ZERO : Objects.requireNonNull(world.crowd()).get(player).velocity();
  }

  /**
   * Returns the one object of this type that all tanks share during this frame, such as the alarms.
   */
  public <T> T shared(Class<T> type, Supplier<T> make) {
    return type.cast(world.blackboard().computeIfAbsent(type, first -> make.get()));
  }

  /** Returns the frame's shared object of this type, or null if no tank has made it. */
  public <T> @Nullable T sharedIfMade(Class<T> type) {
    return type.cast(world.blackboard().get(type));
  }

  /** Tests whether the body fits all the way from where it is to a point. */
  public ClearanceTest testRunTo(Point point) {
    return testRun(vehicle.at(), point, any -> true);
  }

  /** Tests for a clear run from where the tank is until it arrives, with the target in sight. */
  public ClearanceTest testRunTo(Target target) {
    return testRun(vehicle.at(), target);
  }

  public ClearanceTest testRun(Point from, Target target) {
    return testRun(from, target, any -> true);
  }

  /** Tests a run between two points, heeding only the obstacles that {@code counts} accepts. */
  public ClearanceTest testRun(Point from, Point to, Predicate<Blocker> counts) {
    return test(new Segment(from, to), vehicle.tank().radius(), counts);
  }

  public ClearanceTest testRun(Point from, Target target, Predicate<Blocker> counts) {
    ClearanceTest run = testRun(from, vehicle.arriving(from, target), counts);
    ClearanceTest sight = run.isClear() ? test(new Segment(from, target.at()), 0, counts) : run;
    return sight.isClear() ? run : sight;
  }

  private ClearanceTest test(Segment way, double radius, Predicate<Blocker> counts) {
    linesTested++;
    Obstacles obstacles = world.map().terrain().obstacles();
    return new ClearanceTest(
        way, radius, obstacles.blocker(way, radius, counts).orElse(null), vehicle.unit());
  }

  /** Adds a line that the behaviour has tested by itself to the tank's effort. */
  public void countLine() {
    linesTested++;
  }

  long linesTested() {
    return linesTested;
  }
}
